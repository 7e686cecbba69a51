package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A creature, as far as a rough forecast of combat goes.
 *
 * @param toughness what is left after the damage that is marked on it
 */
record Fighter(GameObject creature, int power, int toughness, double worth, Set<String> keywords) {
    static final Comparator<Fighter> HARDEST_FIRST = Comparator.comparingInt(fighter -> -fighter.power());

    static Fighter of(Board board, GameObject creature) {
        Set<String> keywords = new HashSet<>();
        creature.abilities().forEach(ability -> keywords.add(ability.keyword()));
        return new Fighter(
                creature,
                Math.max(0, creature.power()),
                Math.max(1, creature.toughness() - board.status(creature.id()).damage()),
                Worth.permanent(board, creature) + (creature.land() ? 3 : 0),
                keywords);
    }

    static List<Fighter> all(Board board, int player) {
        return board.in(Zone.BATTLEFIELD, player).stream()
                .filter(GameObject::creature)
                .map(creature -> of(board, creature))
                .toList();
    }

    static List<Fighter> untapped(Board board, int player) {
        return all(board, player).stream()
                .filter(fighter -> !board.status(fighter.id()).tapped())
                .toList();
    }

    int id() {
        return creature.id();
    }

    boolean has(String keyword) {
        return keywords.contains(keyword);
    }

    boolean couldAttack(Board board) {
        return !has("defender") && (has("haste") || !board.status(id()).sick());
    }

    /** Whether flying lets it block that creature (702.9b). */
    boolean reaches(Fighter attacker) {
        return !attacker.has("flying") || has("flying") || has("reach");
    }

    /** All the combat damage that it deals if it lives. */
    double damage() {
        return has("double strike") ? 2.0 * power : power;
    }

    /** What it deals to the player, in life, when these block it. Ten poison counters stand for twenty life. */
    double through(List<Fighter> blockers) {
        double left = blockers.isEmpty() || has("trample") ? damage() : 0;
        for (Fighter blocker : blockers) {
            left -= has("deathtouch") ? 1 : blocker.toughness;
        }
        return Math.max(0, left) * (has("infect") ? 2 : 1);
    }

    /** The worth of the blockers that it would destroy, less its own if they would destroy it. */
    double trade(List<Fighter> blockers) {
        List<Fighter> victims = victims(blockers);
        double worth = fallsTo(blockers) ? -worth() : 0;
        for (Fighter victim : victims) {
            worth += victim.worth;
        }
        return worth;
    }

    /** The blockers that it would destroy. */
    List<Fighter> victims(List<Fighter> blockers) {
        List<Fighter> victims = new ArrayList<>();
        if (!early() && destroyedBy(blockers.stream().filter(Fighter::early).toList(), false)) {
            return victims;
        }
        double left = damage();
        for (Fighter blocker : blockers.stream()
                .sorted(Comparator.comparingDouble(each -> -each.worth))
                .toList()) {
            int lethal = has("deathtouch") ? 1 : blocker.toughness;
            if (lethal <= left && !blocker.has("indestructible")) {
                victims.add(blocker);
                left -= lethal;
            }
        }
        return victims;
    }

    /** Whether these blockers would destroy it. */
    boolean fallsTo(List<Fighter> blockers) {
        List<Fighter> struckFirst = early() ? victims(blockers) : List.of();
        return destroyedBy(
                blockers.stream()
                        .filter(blocker -> blocker.early() || !struckFirst.contains(blocker))
                        .toList(),
                true);
    }

    private boolean destroyedBy(List<Fighter> blockers, boolean inBothSteps) {
        double damage = 0;
        for (Fighter blocker : blockers) {
            double dealt = inBothSteps ? blocker.damage() : blocker.power;
            damage += dealt > 0 && blocker.has("deathtouch") ? toughness : dealt;
        }
        return damage >= toughness && !has("indestructible");
    }

    private boolean early() {
        return has("first strike") || has("double strike");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fighter that && id() == that.id();
    }

    @Override
    public int hashCode() {
        return id();
    }
}
