/** Card data as its providers publish it: reading it, keeping it, and finding a card in it. */
@NullMarked
package io.github.manarete.internal.cards.data;

import org.jspecify.annotations.NullMarked;
