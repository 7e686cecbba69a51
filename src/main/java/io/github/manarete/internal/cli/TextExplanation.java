package io.github.manarete.internal.cli;

import io.github.manarete.internal.host.explain.Remark;
import io.github.manarete.internal.suite.explaining.Endings;
import io.github.manarete.internal.suite.explaining.Passage;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Explanations for a person. */
final class TextExplanation implements ExplanationWriter {
    private final Terminal terminal;
    private boolean toldAny;

    TextExplanation(Terminal terminal) {
        this.terminal = terminal;
    }

    private void heading(String name, String file) {
        if (toldAny) {
            terminal.out().println();
        }
        toldAny = true;
        terminal.out().println(terminal.bold(Terminal.visible(name)) + Terminal.visible(" (" + file + ")"));
    }

    @Override
    public void transcript(ScenarioResult result, Transcript transcript) {
        heading(result.name(), result.file());
        if (transcript.dropped() > 0) {
            terminal.print("(" + transcript.dropped() + " earlier remarks are left out)");
        }
        int line = 0;
        for (Passage passage : transcript.passages()) {
            if (passage.line() != line) {
                line = passage.line();
                terminal.out()
                        .println(terminal.bold(Terminal.visible("line " + line + ": " + transcript.stepOn(line))));
            }
            if (!passage.remark().text().isEmpty()) {
                print(passage.counted(), passage.nested() ? "    " : "  ");
            }
        }
        if (result.outcome() == Outcome.PASSED) {
            terminal.out().println(terminal.green("passed"));
        } else {
            terminal.out().println(terminal.red(result.outcome().word()));
            terminal.print("  " + result.message().replace("\n", "\n  "));
        }
    }

    private void print(Remark remark, String indent) {
        String authority =
                remark.citations().isEmpty() ? "" : "  " + terminal.faint(Terminal.visible(remark.authority()));
        terminal.out().println(indent + Terminal.visible(remark.text()) + authority);
        remark.details().forEach(detail -> print(detail, indent + "  "));
    }

    @Override
    public void endings(Scenario scenario, Endings endings) {
        heading(scenario.name(), scenario.file());
        List<Map<String, String>> all =
                endings.distinct().stream().map(ending -> ending.board().rows()).toList();
        terminal.print((endings.complete() ? "" : "At least ") + TextResults.several(all.size(), "outcome") + " from "
                + (endings.complete() ? "" : "the first ") + TextResults.several(endings.paths(), "path")
                + (all.size() == 1 ? ":" : ". In all of them:"));
        Predicate<String> shared =
                row -> all.stream().map(rows -> rows.get(row)).distinct().count() == 1;
        all.get(0).forEach((row, value) -> {
            if (shared.test(row) && !value.isEmpty()) {
                terminal.print("  " + row + ": " + value);
            }
        });
        for (int place = 0; place < all.size(); place++) {
            Endings.Ending ending = endings.distinct().get(place);
            if (all.size() > 1) {
                terminal.out().println();
                terminal.out()
                        .println(terminal.bold("Outcome " + (place + 1)) + ", by "
                                + TextResults.several(ending.paths(), "path") + ":");
            }
            all.get(place).forEach((row, value) -> {
                if (!shared.test(row)) {
                    terminal.print("  " + row + ": " + (value.isEmpty() ? "none" : value));
                }
            });
            if (!ending.stopped().isEmpty()) {
                terminal.print("  stopped at " + ending.stopped().replace("\n", "\n  "));
            }
            if (!ending.way().isEmpty()) {
                terminal.print("  one way there:\n    " + String.join("\n    ", ending.way()));
            }
        }
    }
}
