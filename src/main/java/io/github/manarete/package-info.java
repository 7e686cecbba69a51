/**
 * Plays games of Magic inside another program. Build an {@link io.github.manarete.Engine} once, start a {@link
 * io.github.manarete.Game}, and answer its questions until it is over.
 *
 * <p>No argument may be null, and no result is. Nothing here starts a thread, writes to the console or configures
 * logging. Later releases may add methods, and constants to enums; what is here keeps working.
 */
@NullMarked
package io.github.manarete;

import org.jspecify.annotations.NullMarked;
