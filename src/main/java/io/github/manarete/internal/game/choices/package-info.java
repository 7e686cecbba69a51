/** What a player may answer: exactly that which can be carried through. */
@NullMarked
package io.github.manarete.internal.game.choices;

import org.jspecify.annotations.NullMarked;
