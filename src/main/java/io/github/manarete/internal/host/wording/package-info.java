/** Ids and readable text for questions, options and answers, as the asked player may know them. */
@NullMarked
package io.github.manarete.internal.host.wording;

import org.jspecify.annotations.NullMarked;
