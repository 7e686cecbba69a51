/** The names by which saved games and rules know types, which stay when a class is moved or renamed. */
@NullMarked
package io.github.manarete.internal.names;

import org.jspecify.annotations.NullMarked;
