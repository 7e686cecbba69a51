/** The JUnit Platform engine: a thin layer over the runner that the command line uses. */
@NullMarked
package io.github.manarete.internal.junit;

import org.jspecify.annotations.NullMarked;
