/** Loads the rules that a suite needs, and turns each playing of a scenario into a result. */
@NullMarked
package io.github.manarete.internal.suite.running;

import org.jspecify.annotations.NullMarked;
