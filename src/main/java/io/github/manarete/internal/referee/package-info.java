/** The globals that the consequences of rules call. */
@NullMarked
package io.github.manarete.internal.referee;

import org.jspecify.annotations.NullMarked;
