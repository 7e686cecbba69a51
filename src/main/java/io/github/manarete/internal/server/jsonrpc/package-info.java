/** JSON-RPC 2.0: messages, and lines of them on a stream. */
@NullMarked
package io.github.manarete.internal.server.jsonrpc;

import org.jspecify.annotations.NullMarked;
