/** The command line. Nothing else prints. */
@NullMarked
package io.github.manarete.internal.cli;

import org.jspecify.annotations.NullMarked;
