/**
 * The kinds of node that abilities are made of. The public interfaces are open to users' code; these are for the
 * engine's own nodes, and hold what every one of them must be able to say of itself.
 */
@NullMarked
package io.github.manarete.internal.model.language;

import org.jspecify.annotations.NullMarked;
