package io.github.manarete.internal.cli;

import static java.util.stream.Collectors.joining;

import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.checking.ResultCounts;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Results for a person: a line for each suite, whatever did not pass under it, and a total. */
final class TextResults implements CheckListener {
    private final Terminal terminal;
    private final long began = System.nanoTime();

    TextResults(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void suiteFinished(Suite suite, List<ScenarioResult> results) {
        ResultCounts totals = ResultCounts.NONE.plus(results);
        String mark = totals.allPassed() ? terminal.green("ok  ") : terminal.red("FAIL");
        terminal.out().println(mark + "  " + Terminal.visible(suite.label(suite.file()) + ": ") + counts(totals));
        for (ScenarioResult result : results) {
            if (result.outcome() != Outcome.PASSED) {
                terminal.out().println();
                terminal.out()
                        .println("  " + terminal.red(result.outcome().word()) + ": " + Terminal.visible(result.name()));
                terminal.print("    " + result.report().replace("\n", "\n    "));
            }
        }
        if (!totals.allPassed()) {
            terminal.out().println();
        }
    }

    @Override
    public void finished(ResultCounts totals) {
        if (totals.scenarios() == 0 && totals.unusable() > 0) {
            return;
        }
        String text = String.format(
                Locale.ROOT,
                "%s in %.1f s: %s%s",
                several(totals.scenarios(), "scenario"),
                (System.nanoTime() - began) / 1e9,
                counts(totals),
                totals.unusable() == 0 ? "" : "; " + several(totals.unusable(), "file") + " could not be used");
        terminal.out().println(ExitStatus.of(totals) == ExitStatus.OK ? terminal.green(text) : terminal.red(text));
    }

    private static String counts(ResultCounts totals) {
        return Arrays.stream(Outcome.values())
                .filter(outcome -> outcome == Outcome.PASSED || totals.count(outcome) > 0)
                .map(outcome -> outcome == Outcome.ERROR
                        ? several(totals.count(outcome), outcome.word())
                        : totals.count(outcome) + " " + outcome.word())
                .collect(joining(", "));
    }

    static String several(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
