/** Writes cards as DRL, by finding the calls of the public vocabulary that make their abilities. */
@NullMarked
package io.github.manarete.internal.cards.drl;

import org.jspecify.annotations.NullMarked;
