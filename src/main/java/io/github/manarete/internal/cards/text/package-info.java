/** The compiler from card text to abilities. */
@NullMarked
package io.github.manarete.internal.cards.text;

import org.jspecify.annotations.NullMarked;
