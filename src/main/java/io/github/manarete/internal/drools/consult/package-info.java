/** Puts facts to one agenda group of a KIE session and collects what its rules find. */
@NullMarked
package io.github.manarete.internal.drools.consult;

import org.jspecify.annotations.NullMarked;
