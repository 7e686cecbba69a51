/** Putting spells and abilities on the stack, with their choices, and resolving them (601 to 608). */
@NullMarked
package io.github.manarete.internal.game.stack;

import org.jspecify.annotations.NullMarked;
