package io.github.manarete.internal.cli;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.checking.ResultCounts;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.time.Duration;
import java.util.List;

/** What a check says on standard error, in any format: unusable files, notices, warnings, and how far it has got. */
final class Diagnostics implements CheckListener {
    private static final Duration REDRAW = Duration.ofMillis(100);

    private final Terminal terminal;
    private final boolean progress;
    private int total;
    private int done;
    private int drawnWidth;
    private long drawnAt;

    Diagnostics(Terminal terminal, boolean progress) {
        this.terminal = terminal;
        this.progress = progress;
    }

    @Override
    public void started(int scenarios) {
        total = scenarios;
        draw();
    }

    @Override
    public void unusable(InputException problem) {
        erase();
        terminal.warn(problem);
    }

    @Override
    public void noted(String notice) {
        erase();
        terminal.warn(notice);
    }

    @Override
    public void scenarioFinished(ScenarioResult result) {
        for (String warning : result.warnings()) {
            erase();
            terminal.warn("warning: " + warning.replace("\n", "\n  "));
        }
        done++;
        if (System.nanoTime() - drawnAt >= REDRAW.toNanos()) {
            draw();
        }
    }

    @Override
    public void suiteFinished(Suite suite, List<ScenarioResult> results) {
        erase();
    }

    @Override
    public void finished(ResultCounts totals) {
        erase();
    }

    private void draw() {
        if (progress) {
            String text = done + " of " + total + " scenarios";
            terminal.err().append('\r').append(text).flush();
            drawnWidth = text.length();
            drawnAt = System.nanoTime();
        }
    }

    private void erase() {
        if (drawnWidth > 0) {
            terminal.err()
                    .append('\r')
                    .append(" ".repeat(drawnWidth))
                    .append('\r')
                    .flush();
            drawnWidth = 0;
        }
    }
}
