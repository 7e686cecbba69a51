/** Which scripted answer fits a question, and what else could be answered. */
@NullMarked
package io.github.manarete.internal.suite.answers;

import org.jspecify.annotations.NullMarked;
