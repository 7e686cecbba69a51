/** Paying costs: mana abilities, the search for a payment, and spending from the pool. */
@NullMarked
package io.github.manarete.internal.game.cost;

import org.jspecify.annotations.NullMarked;
