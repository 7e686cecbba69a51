package io.github.manarete.internal.suite.running;

import java.util.List;

/**
 * What came of one scenario.
 *
 * @param line where it went wrong, or else where it begins
 * @param message empty if it passed; otherwise complete as it stands, beginning with a file and a line
 * @param cards the cards that make it unsupported
 * @param explanation for a failure, the part of the game's telling that bears on it
 * @param warnings reasons to think that it passed by accident, each beginning with a file and a line
 */
public record ScenarioResult(
        String file,
        String name,
        Outcome outcome,
        int line,
        String message,
        List<String> cards,
        double millis,
        List<String> explanation,
        List<String> warnings) {
    /** A result with no explanation. */
    public ScenarioResult(
            String file, String name, Outcome outcome, int line, String message, List<String> cards, double millis) {
        this(file, name, outcome, line, message, cards, millis, List.of(), List.of());
    }

    /** The message, and under it any explanation. */
    public String report() {
        return explanation.isEmpty()
                ? message
                : message + "\nhow it came about (manarete explain tells it all):\n  "
                        + String.join("\n  ", explanation);
    }

    ScenarioResult explained(List<String> lines) {
        return new ScenarioResult(file, name, outcome, line, message, cards, millis, lines, warnings);
    }

    ScenarioResult warned(List<String> texts) {
        return new ScenarioResult(file, name, outcome, line, message, cards, millis, explanation, texts);
    }

    ScenarioResult taking(double time) {
        return new ScenarioResult(file, name, outcome, line, message, cards, time, explanation, warnings);
    }
}
