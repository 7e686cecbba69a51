/** Says in plain English what abilities will do. It starts from their effects, and never sees a card's text. */
@NullMarked
package io.github.manarete.internal.cards.print;

import org.jspecify.annotations.NullMarked;
