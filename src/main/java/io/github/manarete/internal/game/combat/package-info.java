/** The mechanics of the combat phase: declaring attackers and blockers, and assigning combat damage. */
@NullMarked
package io.github.manarete.internal.game.combat;

import org.jspecify.annotations.NullMarked;
