/** The compiler from card text to abilities. */
@NullMarked
package io.github.manarete.internal.oracle;

import org.jspecify.annotations.NullMarked;
