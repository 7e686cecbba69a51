/** Deck lists, as the programs that people build decks with export them. */
@NullMarked
package io.github.manarete.internal.decks;

import org.jspecify.annotations.NullMarked;
