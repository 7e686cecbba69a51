/** Writes the pages that come from the sources, and holds the docs true. */
@NullMarked
package io.github.manarete.internal.docs;

import org.jspecify.annotations.NullMarked;
