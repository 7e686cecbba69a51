/** Finding cards by name. */
@NullMarked
package io.github.manarete.internal.card;

import org.jspecify.annotations.NullMarked;
