package io.github.manarete.internal.suite.playing;

import static java.util.stream.Collectors.joining;

import io.github.manarete.internal.suite.expecting.Mismatch;
import java.util.List;

/** The game went otherwise than the scenario says. */
public final class ScenarioFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Mismatch> mismatches;
    private final int stepLine;

    private ScenarioFailure(List<Mismatch> mismatches, int stepLine) {
        super(null, null, false, false);
        this.mismatches = List.copyOf(mismatches);
        this.stepLine = stepLine;
    }

    ScenarioFailure(List<Mismatch> mismatches) {
        this(mismatches, 0);
    }

    ScenarioFailure(int line, String subject, String expected, String found) {
        this(List.of(new Mismatch(line, subject, expected, found)));
    }

    ScenarioFailure inStep(int line) {
        return new ScenarioFailure(mismatches, line);
    }

    /** The line of the first thing that went otherwise. */
    public int line() {
        return mismatches.get(0).line();
    }

    /** For each mismatch, its place and what was expected and found, in aligned rows. */
    public String describe(String file) {
        return mismatches.stream()
                .map(each -> file + ":" + each.line() + ": " + each.subject()
                        + (stepLine == 0 || stepLine == each.line() ? "" : ", in the step on line " + stepLine)
                        + "\n  expected: " + each.expected()
                        + "\n  found:    " + each.found())
                .collect(joining("\n"));
    }
}
