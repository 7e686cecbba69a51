/** Arithmetic on the numbers of a game. */
@NullMarked
package io.github.manarete.internal.model.numbers;

import org.jspecify.annotations.NullMarked;
