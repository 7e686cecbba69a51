/** What the engine puts to the rules before it acts: short-lived facts that rules permit, forbid or price. */
@NullMarked
package io.github.manarete.fact.attempt;

import org.jspecify.annotations.NullMarked;
