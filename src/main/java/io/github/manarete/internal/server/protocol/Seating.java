package io.github.manarete.internal.server.protocol;

import io.github.manarete.Agent;
import io.github.manarete.AutoPass;
import io.github.manarete.Game;
import io.github.manarete.fact.Player;
import io.github.manarete.internal.host.wording.AnswerIds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who answers for each player, by their id.
 *
 * @param opponents the names of the built-in agents that play; the client answers for the other players
 * @param seed that of those agents
 */
record Seating(Map<Integer, String> opponents, Map<Integer, AutoPass> passing, long seed) {
    private static final List<String> WAYS =
            Stream.of(AutoPass.values()).map(AnswerIds::word).toList();

    static Seating of(long seed) {
        return new Seating(Map.of(), Map.of(), seed);
    }

    /** With whichever of {@code opponents} and {@code autoPass} a request gives in place of these. */
    Seating with(Param params, int players) {
        return new Seating(
                params.get("opponents").or(opponents, given -> byPlayer(given, players, Seating::agentName)),
                params.get("autoPass").or(passing, given -> passing(given, players)),
                seed);
    }

    Seating withSeed(long value) {
        return new Seating(opponents, passing, value);
    }

    static String agentName(Param name) {
        return name.oneOf(Agent.names());
    }

    private static Map<Integer, AutoPass> passing(Param given, int players) {
        return given.value().isObject()
                ? byPlayer(given, players, Seating::way)
                : IntStream.rangeClosed(1, players).boxed().collect(Collectors.toMap(id -> id, id -> way(given)));
    }

    private static AutoPass way(Param word) {
        return AutoPass.values()[WAYS.indexOf(word.oneOf(WAYS))];
    }

    private static <T> Map<Integer, T> byPlayer(Param given, int players, Function<Param, T> read) {
        Map<Integer, T> values = new HashMap<>();
        given.only(IntStream.rangeClosed(1, players).mapToObj(String::valueOf).toList())
                .members()
                .forEach((id, value) -> {
                    if (value.given()) {
                        values.put(Integer.valueOf(id), read.apply(value));
                    }
                });
        return values;
    }

    /** Sets who passes automatically. Agents are always asked, so that the limit on their answers bounds a request. */
    void applyTo(Game game) {
        List<Player> players = game.board().all(Player.class);
        // First nobody passes, so that no earlier setting outlasts the first of the new ones.
        players.forEach(player -> game.autoPass(player.id(), AutoPass.NEVER));
        for (Player player : players) {
            if (!opponents.containsKey(player.id())) {
                game.autoPass(player.id(), passing.getOrDefault(player.id(), AutoPass.NEVER));
            }
        }
    }

    /** The agent for one move. It has no memory of earlier ones, so it plays the same after an undo and in a fork. */
    Agent agent(int player, int move) {
        long own = new SplittableRandom(seed).nextLong() + ((long) player << Integer.SIZE) + move;
        return Agent.named(Objects.requireNonNull(opponents.get(player)), new SplittableRandom(own).nextLong());
    }
}
