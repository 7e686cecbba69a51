/** Games as versioned JSON. */
@NullMarked
package io.github.manarete.internal.saving;

import org.jspecify.annotations.NullMarked;
