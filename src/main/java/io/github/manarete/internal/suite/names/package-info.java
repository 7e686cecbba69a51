/** What a scenario's names, labels and fragments of text stand for in a game. */
@NullMarked
package io.github.manarete.internal.suite.names;

import org.jspecify.annotations.NullMarked;
