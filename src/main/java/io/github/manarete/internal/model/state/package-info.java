/** The immutable state of a game, and ways to rebuild it. */
@NullMarked
package io.github.manarete.internal.model.state;

import org.jspecify.annotations.NullMarked;
