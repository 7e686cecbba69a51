/** Follows a scenario as it is played: to tell it, to find what bears on its failure, and to list its outcomes. */
@NullMarked
package io.github.manarete.internal.suite.explaining;

import org.jspecify.annotations.NullMarked;
