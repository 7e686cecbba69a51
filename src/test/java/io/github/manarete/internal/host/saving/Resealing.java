package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;

/** Gives changed content a right checksum, so that a test can reach what lies behind that check. */
public final class Resealing {
    private Resealing() {}

    public static String seal(JsonNode content) {
        return new Envelope(Migration.ALL).wrap(content);
    }
}
