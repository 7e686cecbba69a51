/** Takes apart and rebuilds the records that a game is made of, whatever their classes. */
@NullMarked
package io.github.manarete.internal.records;

import org.jspecify.annotations.NullMarked;
