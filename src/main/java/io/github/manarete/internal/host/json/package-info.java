/** The JSON forms of views, questions and events. Their schemas are in {@code openrpc.yaml}. */
@NullMarked
package io.github.manarete.internal.host.json;

import org.jspecify.annotations.NullMarked;
