package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.checking.ResultCounts;
import io.github.manarete.internal.suite.explaining.Passage;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A check as one page, with each scenario's game to step through. */
final class HtmlReport implements CheckListener {
    /**
     * The most characters of games in one report. Past it, only those that did not pass are kept, up to twice as many.
     */
    private static final long MOST_CHARACTERS = 12_000_000;

    private final ReportPage page;
    private final Terminal terminal;
    private final Map<ScenarioResult, String> games = Collections.synchronizedMap(new IdentityHashMap<>());
    private final List<String> scenarios = new ArrayList<>();
    private final ObjectNode summary = Json.object();
    private final ArrayNode problems = summary.putArray("problems");
    private long characters;
    private int leftOut;

    HtmlReport(Path folder, Terminal terminal) {
        this.page = new ReportPage(folder);
        this.terminal = terminal;
    }

    /** Plays a scenario and keeps its game. It may be called on several threads at once. */
    ScenarioResult play(SuiteRunner runner, Suite.Item item) {
        Transcript transcript = new Transcript(runner.rulebook().rules());
        ScenarioResult result = runner.run(item, transcript);
        ObjectNode game = Json.object().put("omitted", transcript.dropped());
        ArrayNode remarks = game.putArray("remarks");
        ReportBoards boards = new ReportBoards(game);
        for (Passage passage : transcript.passages()) {
            remarks.add(Json.of(passage, transcript)
                    .put("board", boards.placeOf(passage.moment().view())));
        }
        games.put(result, Json.write(game));
        return result;
    }

    @Override
    public void unusable(InputException problem) {
        problems.add(problem.getMessage());
    }

    @Override
    public void suiteFinished(Suite suite, List<ScenarioResult> results) {
        for (ScenarioResult result : results) {
            String game = Objects.requireNonNull(games.remove(result));
            boolean fits = characters + game.length() <= MOST_CHARACTERS * (result.outcome() == Outcome.PASSED ? 1 : 2);
            characters += fits ? game.length() : 0;
            leftOut += fits ? 0 : 1;
            ObjectNode scenario = Json.of(result).put("suite", suite.title()).put("line", result.line());
            scenarios.add(
                    ReportPage.data("scenario", Json.write(scenario)) + ReportPage.data("game", fits ? game : "null"));
        }
    }

    @Override
    public void finished(ResultCounts totals) {
        terminal.warn("Wrote " + page.write(summary, "", scenarios)
                + (leftOut == 0
                        ? ""
                        : ", without the games of " + TextResults.several(leftOut, "scenario")
                                + ", which are over its limit of size. Use --name or --tag to see those."));
    }
}
