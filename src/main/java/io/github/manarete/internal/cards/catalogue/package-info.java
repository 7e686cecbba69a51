/** Finding cards by name. */
@NullMarked
package io.github.manarete.internal.cards.catalogue;

import org.jspecify.annotations.NullMarked;
