/** The built-in player that judges positions and looks ahead. It knows no card by name. */
@NullMarked
package io.github.manarete.internal.host.sensible;

import org.jspecify.annotations.NullMarked;
