/** The kinds of event: what replacement effects amend and triggered abilities watch. All are immutable. */
@NullMarked
package io.github.manarete.fact.event;

import org.jspecify.annotations.NullMarked;
