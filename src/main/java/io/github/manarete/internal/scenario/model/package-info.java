/** What a scenario says, as immutable values that know their lines. */
@NullMarked
package io.github.manarete.internal.scenario.model;

import org.jspecify.annotations.NullMarked;
