/** Games as versioned JSON. */
@NullMarked
package io.github.manarete.internal.host.saving;

import org.jspecify.annotations.NullMarked;
