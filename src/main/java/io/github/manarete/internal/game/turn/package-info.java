/** The course of a game: setting up, turns and steps, state-based actions and priority. */
@NullMarked
package io.github.manarete.internal.game.turn;

import org.jspecify.annotations.NullMarked;
