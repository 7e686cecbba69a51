/** Sets up a scenario's game and plays its steps. It decides no rule: it answers questions and reads facts. */
@NullMarked
package io.github.manarete.internal.suite.playing;

import org.jspecify.annotations.NullMarked;
