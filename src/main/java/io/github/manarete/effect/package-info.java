/** What rules say: cards, abilities, effects, costs, selectors and amounts, all as immutable data. */
@NullMarked
package io.github.manarete.effect;

import org.jspecify.annotations.NullMarked;
