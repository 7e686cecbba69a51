/** The phrases of instructions: what players and objects do, and how sentences are put together. */
@NullMarked
package io.github.manarete.internal.oracle.doing;

import org.jspecify.annotations.NullMarked;
