/** Deck lists, as the programs that people build decks with export them. */
@NullMarked
package io.github.manarete.internal.cards.decks;

import org.jspecify.annotations.NullMarked;
