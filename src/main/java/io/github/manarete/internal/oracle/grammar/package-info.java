/** The machinery of the card-text grammar: words, phrases, the parser, and what a sentence has mentioned so far. */
@NullMarked
package io.github.manarete.internal.oracle.grammar;

import org.jspecify.annotations.NullMarked;
