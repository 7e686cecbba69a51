package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.host.explain.BoardView;
import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.checking.ResultCounts;
import io.github.manarete.internal.suite.explaining.Passage;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A check as one page that needs no other file. The page's own script builds it from the data in it, and sets users'
 * text only as text.
 */
final class HtmlReport implements CheckListener {
    private static final String PAGE = "index.html";
    /** Tells an earlier report, which may be replaced, from somebody's own page. */
    private static final String MARK = "<meta name=\"generator\" content=\"Manarete\">";
    /**
     * The most characters of games in one report. Past it, only those that did not pass are kept, up to twice as many.
     */
    private static final long MOST_CHARACTERS = 12_000_000;

    private final Path file;
    private final Terminal terminal;
    private final Map<ScenarioResult, String> games = Collections.synchronizedMap(new IdentityHashMap<>());
    private final List<String> scenarios = new ArrayList<>();
    private final ObjectNode summary = Json.object();
    private final ArrayNode problems = summary.putArray("problems");
    private long characters;
    private int leftOut;

    HtmlReport(Path folder, Terminal terminal) {
        this.file = folder.resolve(PAGE);
        this.terminal = terminal;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder.toString(), "this is a file, not a folder", "Give --report a folder.");
        }
        if (Files.exists(file) && !isReport()) {
            throw new InputException(
                    file.toString(),
                    "this file is not an earlier report, so it was left alone",
                    "Move it, or give --report another folder.");
        }
    }

    private boolean isReport() {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(1_000), StandardCharsets.UTF_8).contains(MARK);
        } catch (IOException e) {
            return false;
        }
    }

    /** Plays a scenario and keeps its game. It may be called on several threads at once. */
    ScenarioResult play(SuiteRunner runner, Suite.Item item) {
        Transcript transcript = new Transcript(runner.rulebook().rules());
        ScenarioResult result = runner.run(item, transcript);
        ObjectNode game = Json.object().put("omitted", transcript.dropped());
        ArrayNode remarks = game.putArray("remarks");
        Boards boards = new Boards(game);
        for (Passage passage : transcript.passages()) {
            remarks.add(Json.of(passage, transcript)
                    .put("board", boards.placeOf(passage.moment().view())));
        }
        games.put(result, Json.write(game));
        return result;
    }

    /** Boards differ little from one remark to the next, so each is written once, and so is each zone of each. */
    private static final class Boards {
        private final Map<BoardView, Integer> places = new HashMap<>();
        private final Map<JsonNode, Integer> zonePlaces = new HashMap<>();
        private final ArrayNode boards;
        private final ArrayNode zones;

        Boards(ObjectNode game) {
            boards = game.putArray("boards");
            zones = game.putArray("zones");
        }

        int placeOf(BoardView board) {
            return places.computeIfAbsent(board, view -> {
                ObjectNode node = Json.of(view);
                for (JsonNode player : node.get("players")) {
                    for (Zone zone : view.sides().get(0).zones().keySet()) {
                        ((ObjectNode) player)
                                .put(
                                        zone.word(),
                                        zonePlaces.computeIfAbsent(
                                                player.get(zone.word()),
                                                pieces -> zones.add(pieces).size() - 1));
                    }
                }
                return boards.add(node).size() - 1;
            });
        }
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
            scenarios.add(data("scenario", Json.write(scenario)) + data("game", fits ? game : "null"));
        }
    }

    /** JSON has "<" only inside strings, where an escape means the same and cannot end the element. */
    private static String data(String kind, String json) {
        return "<script type=\"application/json\" class=\"" + kind + "\">" + json.replace("<", "\\u003c")
                + "</script>\n";
    }

    @Override
    public void finished(ResultCounts totals) {
        String script = resource("report.js");
        String style = resource("report.css");
        String[] page = resource("report.html")
                .replace(
                        "@policy",
                        "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style)
                                + "; img-src data:")
                .replace("@style", style)
                .replace("@script", script)
                .split("@data", -1);
        scenarios.add(0, page[0] + data("summary", Json.write(summary)));
        scenarios.add(page[1]);
        try {
            AtomicFiles.write(file, String.join("", scenarios));
        } catch (IOException e) {
            throw new InputException(
                    file.toString(),
                    0,
                    0,
                    "cannot write the report",
                    "Check the folder, its permissions and the room on the disk.",
                    e);
        }
        terminal.warn("Wrote " + file
                + (leftOut == 0
                        ? ""
                        : ", without the games of " + TextResults.several(leftOut, "scenario")
                                + ", which are over its limit of size. Use --name or --tag to see those."));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
            // A browser hashes the text after it has made every line ending a line feed.
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String text) {
        try {
            return "'sha256-"
                    + Base64.getEncoder()
                            .encodeToString(
                                    MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)))
                    + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
