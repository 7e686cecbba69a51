/** Joins rules, cards and the driver into games that can be played. */
@NullMarked
package io.github.manarete.internal.host.rulebook;

import org.jspecify.annotations.NullMarked;
