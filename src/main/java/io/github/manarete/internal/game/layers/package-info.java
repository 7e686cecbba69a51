/** Works out characteristics by applying continuous effects in layers (613). */
@NullMarked
package io.github.manarete.internal.game.layers;

import org.jspecify.annotations.NullMarked;
