/** Runs many suites at once and hands on their results in a fixed order. */
@NullMarked
package io.github.manarete.internal.suite.checking;

import org.jspecify.annotations.NullMarked;
