/** What a scenario says, as immutable values that know their lines. */
@NullMarked
package io.github.manarete.internal.suite.model;

import org.jspecify.annotations.NullMarked;
