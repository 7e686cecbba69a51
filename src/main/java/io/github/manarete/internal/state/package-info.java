/** The facts of one game as an immutable value. */
@NullMarked
package io.github.manarete.internal.state;

import org.jspecify.annotations.NullMarked;
