/** What a player may answer: exactly that which can be carried through. */
@NullMarked
package io.github.manarete.internal.choices;

import org.jspecify.annotations.NullMarked;
