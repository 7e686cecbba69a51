/** The benchmarks; docs/performance.md says how to run them. */
@NullMarked
package io.github.manarete.bench;

import org.jspecify.annotations.NullMarked;
