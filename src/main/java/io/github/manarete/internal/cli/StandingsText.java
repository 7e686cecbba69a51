package io.github.manarete.internal.cli;

import io.github.manarete.internal.host.simulation.Matchup;
import io.github.manarete.internal.host.simulation.SeatStanding;
import io.github.manarete.internal.host.simulation.Standings;
import io.github.manarete.internal.host.simulation.WinRate;
import java.util.List;
import java.util.Locale;

/** The summary of a simulation, as text. */
final class StandingsText {
    private final Terminal terminal;

    StandingsText(Terminal terminal) {
        this.terminal = terminal;
    }

    /** @param speed a line on how fast the games were played */
    void print(Standings standings, String speed) {
        Matchup total = standings.total();
        for (int seat = 0; seat < total.seats().size(); seat++) {
            SeatStanding each = total.seats().get(seat);
            String deck = standings.gauntlet() && seat > 0 ? "the gauntlet" : each.deck() + ": " + each.contents();
            row("player " + (seat + 1) + " won", each.overall(), "  " + deck + "; " + each.player());
        }
        total.otherEndings().forEach((word, count) -> row(word, new WinRate(count, total.games()), ""));
        if (total.games() > 0) {
            terminal.print(turns(total));
        }
        terminal.print(speed);
        if (standings.gauntlet()) {
            heading("Player 1 against");
            standings
                    .matchups()
                    .forEach(matchup -> rate(
                            matchup.seats().get(1).deck(),
                            matchup.seats().get(0).overall()));
        }
        List<SeatStanding> tested = standings.tested();
        heading("By who went first");
        for (int seat = 0; seat < tested.size(); seat++) {
            rate("player " + (seat + 1) + " on the play", tested.get(seat).onThePlay());
            rate("player " + (seat + 1) + " on the draw", tested.get(seat).onTheDraw());
        }
        for (int seat = 0; seat < tested.size(); seat++) {
            heading("Player " + (seat + 1) + "'s cards, when drawn");
            tested.get(seat).cardsByRate().forEach(card -> rate(card.getKey(), card.getValue()));
        }
        terminal.print("\nThe ranges are 95% confidence intervals.");
        standings.caveats().forEach(caveat -> terminal.print(Terminal.visible(caveat)));
    }

    static String turns(Matchup total) {
        return String.format(
                Locale.ROOT,
                "Turns: %.1f on average, from %d to %d",
                (double) total.turns() / Math.max(1, total.games()),
                total.fewestTurns(),
                total.mostTurns());
    }

    static String games(long count) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "game" : "games");
    }

    static String percent(WinRate rate) {
        return rate.games() == 0 ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * rate.share());
    }

    static String interval(WinRate rate) {
        return rate.games() == 0
                ? ""
                : String.format(Locale.ROOT, "%.1f%% to %.1f%%", 100 * rate.low(), 100 * rate.high());
    }

    private void row(String what, WinRate rate, String more) {
        line(String.format(
                Locale.ROOT, "%-12s %,9d %6s  %-16s%s", what, rate.wins(), percent(rate), interval(rate), more));
    }

    private void heading(String title) {
        terminal.print("");
        line("    games       won   rate  interval          " + title);
    }

    private void rate(String what, WinRate rate) {
        line(String.format(
                Locale.ROOT,
                "%,9d %,9d %6s  %-16s  %s",
                rate.games(),
                rate.wins(),
                percent(rate),
                interval(rate),
                what));
    }

    private void line(String text) {
        terminal.print(Terminal.visible(text).stripTrailing());
    }
}
