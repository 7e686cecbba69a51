package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.suite.explaining.Endings;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.running.ScenarioResult;

/** Explanations as JSON Lines: an object for each scenario, or for each of its outcomes. */
record JsonExplanation(Terminal terminal) implements ExplanationWriter {
    @Override
    public void transcript(ScenarioResult result, Transcript transcript) {
        ObjectNode line = Json.of(result).put("omitted", transcript.dropped());
        line.putArray("remarks")
                .addAll(transcript.passages().stream()
                        .filter(passage -> !passage.remark().text().isEmpty())
                        .map(passage -> Json.of(passage, transcript))
                        .toList());
        terminal.out().println(Json.write(line));
    }

    @Override
    public void endings(Scenario scenario, Endings endings) {
        int number = 0;
        for (Endings.Ending ending : endings.distinct()) {
            ObjectNode line = Json.object()
                    .put("file", scenario.file())
                    .put("name", scenario.name())
                    .put("outcome", ++number)
                    .put("paths", ending.paths())
                    .put("complete", endings.complete())
                    .put("stopped", ending.stopped());
            ending.way().forEach(line.putArray("answers")::add);
            terminal.out().println(Json.write(line.set("state", Json.of(ending.board()))));
        }
    }
}
