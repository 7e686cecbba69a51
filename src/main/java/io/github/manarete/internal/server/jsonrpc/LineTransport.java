package io.github.manarete.internal.server.jsonrpc;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;

/** Carries JSON-RPC over a pair of streams, a line each way. */
public final class LineTransport {
    private LineTransport() {}

    /** Answers each line in turn, until the input ends or the output cannot be written. */
    public static void serve(JsonRpc server, InputStream input, PrintWriter output) throws IOException {
        InputStream in = new BufferedInputStream(input);
        for (int next = in.read(); next >= 0; next = in.read()) {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (; next >= 0 && next != '\n'; next = in.read()) {
                // Of a line that is too long, only enough is kept to tell so.
                if (line.size() <= JsonRpc.MOST_BYTES) {
                    line.write(next);
                }
            }
            server.respond(line.toByteArray()).ifPresent(response -> output.print(response + '\n'));
            if (output.checkError() || next < 0) {
                return;
            }
        }
    }
}
