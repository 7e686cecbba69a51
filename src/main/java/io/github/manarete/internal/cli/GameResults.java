package io.github.manarete.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.github.manarete.internal.host.simulation.GameResult;
import io.github.manarete.internal.host.simulation.Matchup;
import io.github.manarete.internal.host.simulation.Standings;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;

/** What a simulation prints as it goes: progress and failures on standard error, and perhaps a line a game. */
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
    private Standings standings;
    private long played;
    private long shownAt = began;
    private int shownWidth;

    /** @param replaying the command that replays a game, but for its number */
    GameResults(Terminal terminal, boolean jsonl, Standings empty, long expected, String replaying) {
        this.standings = empty;
        this.terminal = terminal;
        this.jsonl = jsonl;
        this.expected = expected;
        this.replaying = replaying;
    }

    void add(GameResult game) {
        standings = standings.plus(game);
        played++;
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

    Standings finish() {
        erase();
        return standings;
    }

    String speed() {
        double seconds = (System.nanoTime() - began) / 1e9;
        return String.format(
                Locale.ROOT,
                "%s in %.1f s: %,.1f games and %,.0f decisions a second",
                StandingsText.games(played),
                seconds,
                played / seconds,
                standings.total().decisions() / seconds);
    }

    private void showProgress() {
        boolean redraws = terminal.interactive() && !jsonl;
        if (System.nanoTime() - shownAt >= (redraws ? REDRAW : NEW_LINE).toNanos()) {
            shownAt = System.nanoTime();
            String text = String.format(Locale.ROOT, "%,d of %,d games", played, expected);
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

    private String json(GameResult game) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeNumberField("game", game.game());
            json.writeObjectField("winner", game.winner() == 0 ? null : game.winner());
            json.writeStringField("ending", game.ending().word());
            json.writeNumberField("turns", game.turns());
            json.writeNumberField("decisions", game.decisions());
            json.writeStringField("digest", game.digest());
            if (standings.gauntlet()) {
                Matchup matchup = standings
                        .matchups()
                        .get(Standings.matchupOf(
                                game.game(), standings.matchups().size()));
                json.writeStringField("opponent", matchup.seats().get(1).deck());
            }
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
