/** Phrases that name things: numbers, objects, players, amounts and conditions. */
@NullMarked
package io.github.manarete.internal.cards.text.terms;

import org.jspecify.annotations.NullMarked;
