/** The phrases of instructions: what players and objects do, and how sentences are put together. */
@NullMarked
package io.github.manarete.internal.cards.text.instructions;

import org.jspecify.annotations.NullMarked;
