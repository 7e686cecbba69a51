/** Plays a scenario. It decides no rule of the game: it answers the engine's questions and reads its facts. */
@NullMarked
package io.github.manarete.internal.scenario.running;

import org.jspecify.annotations.NullMarked;
