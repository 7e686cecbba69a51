/** Gives each reference in a text its variable, and has the effects checked. */
@NullMarked
package io.github.manarete.internal.cards.text.bind;

import org.jspecify.annotations.NullMarked;
