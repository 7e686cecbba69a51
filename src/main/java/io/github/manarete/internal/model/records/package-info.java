/** The components of records, and the names under which they are saved. */
@NullMarked
package io.github.manarete.internal.model.records;

import org.jspecify.annotations.NullMarked;
