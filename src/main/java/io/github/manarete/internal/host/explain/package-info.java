/** Tells a game as a judge would, from the rules that really fired. */
@NullMarked
package io.github.manarete.internal.host.explain;

import org.jspecify.annotations.NullMarked;
