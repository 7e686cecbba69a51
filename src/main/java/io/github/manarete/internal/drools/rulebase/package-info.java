/** Compiles DRL to Drools' executable model a file at a time, caches the result, and builds the KieBase from it. */
@NullMarked
package io.github.manarete.internal.drools.rulebase;

import org.jspecify.annotations.NullMarked;
