package io.github.manarete.internal.cli;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import io.github.manarete.internal.host.simulation.Matchup;
import io.github.manarete.internal.host.simulation.SeatStanding;
import io.github.manarete.internal.host.simulation.Standings;
import io.github.manarete.internal.host.simulation.WinRate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The summary of a simulation, as HTML: tables in which each win rate is a bar with its interval. */
final class StandingsCharts {
    private final StringBuilder html = new StringBuilder();

    private StandingsCharts() {}

    static String of(Standings standings) {
        StandingsCharts charts = new StandingsCharts();
        charts.draw(standings);
        return charts.html.toString();
    }

    private void draw(Standings standings) {
        Matchup total = standings.total();
        paragraph(
                "",
                StandingsText.games(total.games()) + " with the seed " + standings.seed() + ". "
                        + StandingsText.turns(total) + ".");
        standings.caveats().forEach(caveat -> paragraph("caveat", caveat));
        paragraph("faint", "A bar is a win rate, and the line across it is its 95% confidence interval.");
        List<SeatStanding> tested = standings.tested();
        List<Map.Entry<String, WinRate>> wins = new ArrayList<>();
        List<Map.Entry<String, WinRate>> starts = new ArrayList<>();
        for (int seat = 0; seat < tested.size(); seat++) {
            SeatStanding each = tested.get(seat);
            String player = "player " + (seat + 1);
            wins.add(Map.entry(player + " (" + each.player() + "), " + each.deck(), each.overall()));
            starts.add(Map.entry(player + " on the play", each.onThePlay()));
            starts.add(Map.entry(player + " on the draw", each.onTheDraw()));
        }
        total.otherEndings().forEach((word, count) -> wins.add(Map.entry(word, new WinRate(count, total.games()))));
        double even = 1.0 / total.seats().size();
        chart("Win rates", "The dashed line is an even share.", wins, even);
        if (standings.gauntlet()) {
            chart(
                    "Against each deck",
                    "They are played by " + total.seats().get(1).player() + ".",
                    standings.matchups().stream()
                            .map(matchup -> Map.entry(
                                    matchup.seats().get(1).deck(),
                                    matchup.seats().get(0).overall()))
                            .toList(),
                    even);
        }
        chart("On the play and on the draw", "", starts, even);
        for (int seat = 0; seat < tested.size(); seat++) {
            chart(
                    "Player " + (seat + 1) + "'s cards, when drawn",
                    "The dashed line is the deck's own rate.",
                    tested.get(seat).cardsByRate(),
                    tested.get(seat).overall().share());
        }
    }

    private void paragraph(String kind, String text) {
        html.append("<p class=\"")
                .append(kind)
                .append("\">")
                .append(escapeHtml4(text))
                .append("</p>\n");
    }

    /** @param mark the rate to compare with */
    private void chart(String title, String note, List<Map.Entry<String, WinRate>> rows, double mark) {
        html.append(String.format(
                "<table class=\"chart\"><caption><h2>%s</h2><span class=\"faint\">%s</span></caption>%n",
                escapeHtml4(title), escapeHtml4(note)));
        html.append("<tr class=\"faint\"><td class=\"label\"><td class=\"plot\">"
                + "<div class=\"axis\"><span>0%</span><span>50%</span><span>100%</span></div>"
                + "<th>rate<th class=\"interval\">interval<th>games\n");
        for (Map.Entry<String, WinRate> row : rows) {
            WinRate rate = row.getValue();
            html.append(String.format(
                    Locale.ROOT,
                    "<tr><th scope=\"row\">%s<td class=\"plot\">%s<td>%s<td class=\"interval faint\">%s<td>%,d%n",
                    escapeHtml4(row.getKey()),
                    rate.games() == 0 ? "" : bar(rate, mark),
                    StandingsText.percent(rate),
                    StandingsText.interval(rate),
                    rate.games()));
        }
        html.append("</table>\n");
    }

    private static String bar(WinRate rate, double mark) {
        return String.format(
                Locale.ROOT,
                "<svg viewBox=\"0 0 100 10\" preserveAspectRatio=\"none\" aria-hidden=\"true\">"
                        + "<rect y=\"1\" height=\"8\" width=\"%.1f\"/><path class=\"mark\" d=\"M%.1f 0v10\"/>"
                        + "<path d=\"M%.1f 3v4m0-2H%.1fm0-2v4\"/></svg>",
                100 * rate.share(),
                100 * mark,
                100 * rate.low(),
                100 * rate.high());
    }
}
