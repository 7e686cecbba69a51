/** Finds effects that cannot be meant, by following their variables, targets and events. It never looks at words. */
@NullMarked
package io.github.manarete.internal.model.check;

import org.jspecify.annotations.NullMarked;
