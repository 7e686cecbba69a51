/** Asks the rules what may be played, activated, targeted and attached. */
@NullMarked
package io.github.manarete.internal.game.legal;

import org.jspecify.annotations.NullMarked;
