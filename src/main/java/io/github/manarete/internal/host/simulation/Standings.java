package io.github.manarete.internal.host.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The results of a simulation, or of some of its shards. Its components are those of the JSON form.
 *
 * @param games how many the whole simulation has, over all shards
 * @param parts into how many shards it is split
 * @param shards the numbers of those that are counted here; none for a replay
 * @param gauntlet whether the first seat's deck meets a deck of a folder in each matchup
 * @param leftOut the files of that folder that could not be played
 */
public record Standings(
        int version,
        long seed,
        long games,
        int parts,
        List<Integer> shards,
        boolean gauntlet,
        List<String> leftOut,
        List<Matchup> matchups) {
    public static final int VERSION = 1;

    public Standings {
        shards = shards.stream().sorted().toList();
        leftOut = List.copyOf(leftOut);
        matchups = List.copyOf(matchups);
        if (matchups.stream().map(matchup -> matchup.seats().size()).distinct().count() != 1) {
            throw new IllegalArgumentException("there must be matchups, all with the same number of seats");
        }
    }

    /** The place of the matchup that a game belongs to. They take turns, so that more games only add to them. */
    public static int matchupOf(long game, int matchups) {
        return (int) ((game - 1) % matchups);
    }

    public Standings plus(GameResult game) {
        List<Matchup> changed = new ArrayList<>(matchups);
        int place = matchupOf(game.game(), matchups.size());
        changed.set(place, changed.get(place).plus(game));
        return new Standings(version, seed, games, parts, shards, gauntlet, leftOut, changed);
    }

    /** @throws IllegalArgumentException saying why, unless they are different shards of one simulation */
    public Standings plus(Standings more) {
        require(!shards.isEmpty() && !more.shards.isEmpty(), "a replay is not a shard");
        require(seed == more.seed, "its --seed is " + more.seed + ", not " + seed);
        require(each(SeatStanding::fingerprint).equals(more.each(SeatStanding::fingerprint)), "it has other decks");
        require(each(SeatStanding::player).equals(more.each(SeatStanding::player)), "it has other --players");
        require(games == more.games, "it is part of " + more.games + " games, not of " + games);
        require(parts == more.parts, "it is one of " + more.parts + " shards, not of " + parts);
        for (int shard : more.shards) {
            require(!shards.contains(shard), "shard " + shard + "/" + parts + " would be counted twice");
        }
        return new Standings(
                version,
                seed,
                games,
                parts,
                Stream.concat(shards.stream(), more.shards.stream()).toList(),
                gauntlet,
                leftOut,
                IntStream.range(0, matchups.size())
                        .mapToObj(place -> matchups.get(place).plus(more.matchups.get(place)))
                        .toList());
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private List<List<String>> each(Function<SeatStanding, String> part) {
        return matchups.stream()
                .map(matchup -> matchup.seats().stream().map(part).toList())
                .toList();
    }

    /** All the matchups as one. */
    public Matchup total() {
        return matchups.stream().reduce(Matchup::plus).orElseThrow();
    }

    /** The seats whose decks are being tested, over all their games. */
    public List<SeatStanding> tested() {
        return gauntlet ? total().seats().subList(0, 1) : total().seats();
    }

    /** What a reader must know before trusting the figures. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (!shards.isEmpty() && shards.size() < parts) {
            caveats.add("These are only " + (shards.size() == 1 ? "the games of shard " : "the games of shards ")
                    + shards.stream().map(String::valueOf).collect(Collectors.joining(", ")) + " of " + parts + ".");
        }
        if (!leftOut.isEmpty()) {
            caveats.add("Left out of the gauntlet: " + String.join(", ", leftOut));
        }
        if (each(SeatStanding::player).get(0).contains(Strategy.RANDOM.word())) {
            caveats.add("Random play does not measure decks. To compare them, use --players sensible.");
        }
        return caveats;
    }
}
