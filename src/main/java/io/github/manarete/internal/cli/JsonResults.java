package io.github.manarete.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Results as JSON Lines, one object a scenario, in ASCII so that no encoding can spoil them. */
final class JsonResults implements CheckListener {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final PrintWriter out;

    JsonResults(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void scenarioFinished(ScenarioResult result) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("file", result.file());
            json.writeStringField("name", result.name());
            json.writeStringField("status", result.outcome().word());
            json.writeStringField("message", result.message());
            if (result.outcome() == Outcome.UNSUPPORTED) {
                json.writeFieldName("cards");
                json.writeArray(
                        result.cards().toArray(String[]::new), 0, result.cards().size());
            }
            if (!result.explanation().isEmpty()) {
                json.writeStringField("explanation", String.join("\n", result.explanation()));
            }
            if (!result.warnings().isEmpty()) {
                json.writeFieldName("warnings");
                json.writeArray(
                        result.warnings().toArray(String[]::new),
                        0,
                        result.warnings().size());
            }
            json.writeNumberField("line", result.line());
            json.writeNumberField("millis", Math.round(result.millis() * 100) / 100.0);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println(line);
    }
}
