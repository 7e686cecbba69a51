package io.github.manarete.internal.host.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The games between some decks, added up.
 *
 * @param turns those of all the games together
 * @param fewestTurns those of the shortest game; 0 if there is none
 */
public record Matchup(
        List<SeatStanding> seats,
        long games,
        long draws,
        long unfinished,
        long errors,
        long turns,
        int fewestTurns,
        int mostTurns,
        long decisions) {
    public Matchup {
        seats = List.copyOf(seats);
        long wins = seats.stream().mapToLong(seat -> seat.overall().wins()).sum();
        if (seats.size() < 2 || wins + draws + unfinished + errors != games) {
            throw new IllegalArgumentException("the seats' wins and the other endings do not add up to the games");
        }
    }

    /** Before any game. */
    public static Matchup of(List<SeatStanding> seats) {
        return new Matchup(seats, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    public Matchup plus(GameResult game) {
        return new Matchup(
                IntStream.range(0, seats.size())
                        .mapToObj(seat -> seats.get(seat).plus(game, seat + 1))
                        .toList(),
                games + 1,
                draws + (game.ending() == GameResult.Ending.DRAW ? 1 : 0),
                unfinished + (game.ending() == GameResult.Ending.UNFINISHED ? 1 : 0),
                errors + (game.ending() == GameResult.Ending.ERROR ? 1 : 0),
                turns + game.turns(),
                games == 0 ? game.turns() : Math.min(fewestTurns, game.turns()),
                Math.max(mostTurns, game.turns()),
                decisions + game.decisions());
    }

    /** Seat by seat, under this one's names. */
    public Matchup plus(Matchup more) {
        return new Matchup(
                IntStream.range(0, seats.size())
                        .mapToObj(seat -> seats.get(seat).plus(more.seats.get(seat)))
                        .toList(),
                games + more.games,
                draws + more.draws,
                unfinished + more.unfinished,
                errors + more.errors,
                turns + more.turns,
                games == 0 || more.games == 0
                        ? Math.max(fewestTurns, more.fewestTurns)
                        : Math.min(fewestTurns, more.fewestTurns),
                Math.max(mostTurns, more.mostTurns),
                decisions + more.decisions);
    }

    /** How many games nobody won, by the word for each ending that there was. */
    public Map<String, Long> otherEndings() {
        Map<String, Long> endings = new LinkedHashMap<>();
        endings.put(GameResult.Ending.DRAW.word(), draws);
        endings.put(GameResult.Ending.UNFINISHED.word(), unfinished);
        endings.put(GameResult.Ending.ERROR.word(), errors);
        endings.values().removeIf(count -> count == 0);
        return endings;
    }
}
