/** What rules match: players, objects, abilities and questions, all immutable and safe to share between threads. */
@NullMarked
package io.github.manarete.fact;

import org.jspecify.annotations.NullMarked;
