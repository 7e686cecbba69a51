/** Whole games between random players, and what must hold throughout them. */
@NullMarked
package io.github.manarete.internal.host.simulation;

import org.jspecify.annotations.NullMarked;
