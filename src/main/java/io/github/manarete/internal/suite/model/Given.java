package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Mana;
import java.util.List;
import java.util.stream.Stream;

/**
 * The game as it is set up.
 *
 * @param players one for each player, those that the scenario lists first and in its order
 * @param answers for questions asked during set-up
 */
public record Given(int line, List<Holdings> players, List<ScriptedAnswer> answers) {

    /** What one player starts with. The entries are in the order written, so a library's are top first. */
    public record Holdings(
            String player,
            int life,
            Mana pool,
            List<Tally> counters,
            int landsPlayed,
            List<Tally> commanderDamage,
            List<GivenEntry> entries,
            List<GivenEntry> openingHand) {}

    /** Every player's entries, in the order in which they are set up. */
    public List<GivenEntry> entries() {
        return players.stream()
                .flatMap(player -> Stream.concat(player.entries().stream(), player.openingHand().stream()))
                .toList();
    }
}
