/** The nodes that the factories of {@code effect} make, and what each does in a game. */
@NullMarked
package io.github.manarete.internal.game.effects;

import org.jspecify.annotations.NullMarked;
