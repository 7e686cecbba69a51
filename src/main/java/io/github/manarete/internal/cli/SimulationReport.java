package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.host.simulation.GameResult;
import io.github.manarete.internal.host.simulation.SeatStanding;
import io.github.manarete.internal.host.simulation.Simulation;
import io.github.manarete.internal.host.simulation.Standings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A simulation as one page: its charts, and a few of its games to step through. */
final class SimulationReport {
    /** So many of the first games are shown, and as many more of those that failed or did not end. */
    private static final int SHOWN = 10;

    private final ReportPage page;
    private final Terminal terminal;
    private final List<Long> first = new ArrayList<>();
    private final List<Long> odd = new ArrayList<>();
    private final List<String> data = new ArrayList<>();

    SimulationReport(Path folder, Terminal terminal) {
        this.page = new ReportPage(folder);
        this.terminal = terminal;
    }

    void note(GameResult game) {
        if (first.size() < SHOWN) {
            first.add(game.game());
        } else if (odd.size() < SHOWN
                && (game.ending() == GameResult.Ending.ERROR || game.ending() == GameResult.Ending.UNFINISHED)) {
            odd.add(game.game());
        }
    }

    /** Plays the games that are to be shown again, which is quicker than recording every game. */
    void retell(Simulation simulation, Standings standings) {
        for (long number : Stream.concat(first.stream(), odd.stream()).toList()) {
            GameStory story = new GameStory();
            GameResult game = simulation.play(number, story);
            String ending =
                    switch (game.ending()) {
                                case WIN -> "player " + game.winner() + " won";
                                case DRAW -> "it was a draw";
                                case UNFINISHED -> "it was stopped";
                                case ERROR -> "the engine failed";
                            }
                            + " in turn " + game.turns();
            String decks =
                    standings
                            .matchups()
                            .get(Standings.matchupOf(
                                    number, standings.matchups().size()))
                            .seats()
                            .stream()
                            .map(SeatStanding::deck)
                            .collect(Collectors.joining(" against "));
            ObjectNode entry = Json.object()
                    .put("file", decks)
                    .put("name", "Game " + number + ": " + ending)
                    .put("status", game.ending().word())
                    .put("message", game.error())
                    .put("suite", "Games")
                    .put("line", 0);
            data.add(ReportPage.data("scenario", Json.write(entry)) + ReportPage.data("game", story.json(ending)));
        }
    }

    void write(Standings standings) {
        ObjectNode summary = Json.object()
                .put("totals", "To step through a game that is not listed here, use --replay with --report.");
        summary.putArray("problems");
        terminal.warn("Wrote " + page.write(summary, StandingsCharts.of(standings), data));
    }
}
