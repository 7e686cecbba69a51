/** The mechanics that the rules of the apply group call to change the game. */
@NullMarked
package io.github.manarete.internal.game.change;

import org.jspecify.annotations.NullMarked;
