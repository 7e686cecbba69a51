/** The phrases of whole abilities: static, triggered and activated ones, and keywords. */
@NullMarked
package io.github.manarete.internal.cards.text.abilities;

import org.jspecify.annotations.NullMarked;
