/** Runs suites of scenarios as JUnit tests. */
@NullMarked
package io.github.manarete.junit;

import org.jspecify.annotations.NullMarked;
