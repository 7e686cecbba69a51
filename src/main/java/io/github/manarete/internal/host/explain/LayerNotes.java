package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Notices when continuous effects make a permanent other than it was (613). */
final class LayerNotes {
    /** How the keys of the abilities that come with basic land types begin. A change of type tells of those. */
    private static final String INTRINSIC = "305.6";

    private Map<Integer, Characteristics> seen = new HashMap<>();

    /** What has changed since the last look; for a new permanent, how it differs from what is printed. */
    List<Remark> changes(Board board) {
        List<Remark> remarks = new ArrayList<>();
        Map<Integer, Characteristics> now = new HashMap<>();
        for (GameObject permanent : board.in(Zone.BATTLEFIELD)) {
            now.put(permanent.id(), permanent.characteristics());
            List<String> changes = differences(seen.getOrDefault(permanent.id(), permanent.copiable()), permanent);
            if (!changes.isEmpty()) {
                remarks.add(new Remark(
                        Remark.Kind.RULING,
                        EventWording.name(permanent)
                                + (" now " + EventWording.and(changes)).replaceFirst("^ now is", " is now"),
                        List.of(Citation.ofNumbers(List.of("613.1"))),
                        List.of(),
                        null));
            }
        }
        seen = now;
        return remarks;
    }

    static List<String> differences(Characteristics was, GameObject permanent) {
        Characteristics is = permanent.characteristics();
        List<String> changes = new ArrayList<>();
        if (was.equals(is)) {
            return changes;
        }
        if (!was.name().equals(is.name())) {
            changes.add("has that name in place of " + (was.name().isEmpty() ? "none" : was.name()));
        }
        if (!was.typeLine().equals(is.typeLine())) {
            changes.add("is \"" + is.typeLine() + '"');
        }
        if (!was.colors().equals(is.colors())) {
            changes.add("is "
                    + (is.colors().isEmpty()
                            ? "colorless"
                            : EventWording.and(
                                    is.colors().stream().map(Color::word).toList())));
        }
        if (permanent.creature() && (was.power() != is.power() || was.toughness() != is.toughness())) {
            changes.add("is " + is.power() + "/" + is.toughness());
        }
        abilities(is)
                .filter(ability -> abilities(was).noneMatch(ability::equals))
                .forEach(ability -> changes.add("has " + ability));
        abilities(was)
                .filter(ability -> abilities(is).noneMatch(ability::equals))
                .forEach(ability -> changes.add("lacks " + ability));
        return changes;
    }

    static Stream<String> abilities(Characteristics characteristics) {
        return characteristics.abilities().stream()
                .filter(ability -> !ability.key().startsWith(INTRINSIC))
                .map(ability -> ability.keyword().isEmpty()
                        ? EventWording.quoted(ability.text()).strip()
                        : ability.keyword())
                .filter(text -> !text.isEmpty())
                .distinct();
    }
}
