/** The protocol's methods, over the game API. They know no transport, and take no file and no DRL. */
@NullMarked
package io.github.manarete.internal.server.protocol;

import org.jspecify.annotations.NullMarked;
