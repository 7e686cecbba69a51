/** Phrases that name things: numbers, objects, players, amounts and conditions. */
@NullMarked
package io.github.manarete.internal.oracle.naming;

import org.jspecify.annotations.NullMarked;
