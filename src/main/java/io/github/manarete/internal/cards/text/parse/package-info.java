/** Finds every reading that fits the words of a paragraph, and the preferences among them. */
@NullMarked
package io.github.manarete.internal.cards.text.parse;

import org.jspecify.annotations.NullMarked;
