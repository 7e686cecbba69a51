/** The machine that works through a game's tasks: batches of events, triggers, effects and questions. */
@NullMarked
package io.github.manarete.internal.game.engine;

import org.jspecify.annotations.NullMarked;
