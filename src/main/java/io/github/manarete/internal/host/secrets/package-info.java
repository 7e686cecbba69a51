/** What one player may know of a game, and what they may not. */
@NullMarked
package io.github.manarete.internal.host.secrets;

import org.jspecify.annotations.NullMarked;
