/** Finds suite files and reads them into the model, refusing what the format does not allow. */
@NullMarked
package io.github.manarete.internal.suite.reading;

import org.jspecify.annotations.NullMarked;
