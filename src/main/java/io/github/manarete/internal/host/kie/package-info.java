/** Drives a plain KIE session, whose host only inserts facts, fires the rules and runs queries. */
@NullMarked
package io.github.manarete.internal.host.kie;

import org.jspecify.annotations.NullMarked;
