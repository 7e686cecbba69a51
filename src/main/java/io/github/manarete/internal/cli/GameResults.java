package io.github.manarete.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.host.simulation.GameResult;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a simulation prints: progress and failures on standard error, and a line a game or a summary on standard output.
 */
final class GameResults {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final Duration REDRAW = Duration.ofMillis(100);
    private static final Duration NEW_LINE = Duration.ofSeconds(5);

    private final Terminal terminal;
    private final boolean jsonl;
    private final long expected;
    private final String replaying;
    private final long began = System.nanoTime();
    private final long[] wins = new long[Position.MOST_PLAYERS + 1];
    private final Map<GameResult.Ending, Long> endings = new EnumMap<>(GameResult.Ending.class);
    private final IntSummaryStatistics turns = new IntSummaryStatistics();
    private long decisions;
    private long shownAt = began;
    private int shownWidth;

    /** @param replaying the command that replays a game, but for its number */
    GameResults(Terminal terminal, boolean jsonl, long expected, String replaying) {
        this.terminal = terminal;
        this.jsonl = jsonl;
        this.expected = expected;
        this.replaying = replaying;
    }

    void add(GameResult game) {
        wins[game.winner()]++;
        endings.merge(game.ending(), 1L, Long::sum);
        turns.accept(game.turns());
        decisions += game.decisions();
        if (jsonl) {
            terminal.out().println(json(game));
        }
        if (game.failure() != null) {
            erase();
            Logging.failure(game.failure());
            terminal.warn("The engine failed in game " + game.game() + ", turn " + game.turns() + ": " + game.error()
                    + "\nReplay it with: " + replaying + game.game());
        }
        showProgress();
    }

    boolean anyFailed() {
        return endings.containsKey(GameResult.Ending.ERROR);
    }

    /** @param seats a description of each seat's deck */
    void finish(List<String> seats) {
        erase();
        if (jsonl) {
            return;
        }
        for (int seat = 1; seat <= seats.size(); seat++) {
            row("player " + seat + " won", wins[seat], "  " + Terminal.visible(seats.get(seat - 1)));
        }
        endings.forEach((ending, count) -> {
            if (ending != GameResult.Ending.WIN) {
                row(ending.word(), count, "");
            }
        });
        if (turns.getCount() > 0) {
            terminal.print(String.format(
                    Locale.ROOT,
                    "Turns: %.1f on average, from %d to %d",
                    turns.getAverage(),
                    turns.getMin(),
                    turns.getMax()));
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        terminal.print(String.format(
                Locale.ROOT,
                "%,d %s in %.1f s: %,.1f games and %,.0f decisions a second",
                turns.getCount(),
                turns.getCount() == 1 ? "game" : "games",
                seconds,
                turns.getCount() / seconds,
                decisions / seconds));
    }

    private void row(String what, long count, String more) {
        terminal.print(String.format(
                Locale.ROOT, "%-12s %,9d %5.1f%%%s", what, count, 100.0 * count / Math.max(1, turns.getCount()), more));
    }

    private void showProgress() {
        boolean redraws = terminal.interactive() && !jsonl;
        if (System.nanoTime() - shownAt >= (redraws ? REDRAW : NEW_LINE).toNanos()) {
            shownAt = System.nanoTime();
            String text = String.format(Locale.ROOT, "%,d of %,d games", turns.getCount(), expected);
            if (redraws) {
                terminal.err().append('\r').append(text).flush();
                shownWidth = text.length();
            } else {
                terminal.warn(text);
            }
        }
    }

    private void erase() {
        if (shownWidth > 0) {
            terminal.err()
                    .append('\r')
                    .append(" ".repeat(shownWidth))
                    .append('\r')
                    .flush();
            shownWidth = 0;
        }
    }

    private static String json(GameResult game) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeNumberField("game", game.game());
            json.writeObjectField("winner", game.winner() == 0 ? null : game.winner());
            json.writeStringField("ending", game.ending().word());
            json.writeNumberField("turns", game.turns());
            json.writeNumberField("decisions", game.decisions());
            json.writeStringField("digest", game.digest());
            if (game.failure() != null) {
                json.writeStringField("error", game.error());
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }
}
