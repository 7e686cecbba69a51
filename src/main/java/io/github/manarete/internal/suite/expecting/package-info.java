/** Compares what a scenario expects with the facts of the game. */
@NullMarked
package io.github.manarete.internal.suite.expecting;

import org.jspecify.annotations.NullMarked;
