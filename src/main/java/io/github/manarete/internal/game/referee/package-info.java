/** The globals that the consequences of rules call. */
@NullMarked
package io.github.manarete.internal.game.referee;

import org.jspecify.annotations.NullMarked;
