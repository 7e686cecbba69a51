package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Zone;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What things are worth, from what anyone who sees them can tell. A 2/2 creature for two mana is worth about five. */
final class Worth {
    /** A card in hand that is not known. */
    static final double CARD = 1.7;

    static final double DEFEAT = -1_000;

    /** What the first land is worth, and the second, and so on; the last stands for all the rest. */
    private static final List<Double> LANDS = List.of(6.0, 6.0, 5.5, 4.5, 3.5, 2.8, 2.2, 1.8, 1.5);

    /** For each point of power. */
    private static final Map<String, Double> KEYWORDS = Map.of(
            "flying", 0.5,
            "double strike", 0.9,
            "first strike", 0.25,
            "lifelink", 0.35,
            "menace", 0.2,
            "trample", 0.15,
            "vigilance", 0.15,
            "indestructible", 0.5,
            "infect", 0.5,
            "defender", -0.7);

    /** Power and toughness beyond this decide nothing more. */
    private static final int LARGEST = 30;

    private Worth() {}

    /** Each point is dearer than the one before. Below 1 it goes on falling, so that less damage is always better. */
    static double life(double points) {
        return points < 1 ? -100 + 2 * points : 0.25 * Math.min(points, 100) + 5 * StrictMath.log(points);
    }

    /** Life, or what stands for it if poison or a commander is nearer to ending the player's game. */
    static double lifeLeft(Board board, int player) {
        double left = board.player(player).life();
        int poison = board.counters(player).count("poison");
        if (poison > 0) {
            left = Math.min(left - 0.5 * poison, 2.0 * (10 - poison));
        }
        for (CommanderRecord commander : board.all(CommanderRecord.class)) {
            if (commander.damageTo(player) > 0) {
                left = Math.min(left, 2.0 * (21 - commander.damageTo(player)));
            }
        }
        return left;
    }

    /** One more land, for a player who has so many. */
    static double land(int had) {
        return LANDS.get(Math.min(had, LANDS.size() - 1));
    }

    /** A permanent, leaving aside the mana of a land. */
    static double permanent(Board board, GameObject object) {
        double worth = 0;
        int cost = Math.min(8, object.characteristics().manaCost().manaValue());
        if (object.creature()) {
            worth = creature(object) + 0.3 * cost + (object.token() ? 0 : 0.4);
        } else if (!object.land()) {
            worth = object.token() && cost == 0 ? 0.9 : 2.1 + 0.8 * cost;
        }
        for (Counters.Pile pile : board.counters(object.id()).piles()) {
            double each =
                    switch (pile.kind()) {
                        case "loyalty" -> 0.6;
                        case "stun" -> -1;
                        case "defense" -> -0.3;
                        default -> 0.1;
                    };
            worth += each * Math.min(pile.count(), LARGEST);
        }
        return worth;
    }

    private static double creature(GameObject object) {
        int power = Math.max(0, Math.min(object.power(), LARGEST));
        double worth = 1.1 + power + 0.6 * Math.max(0, Math.min(object.toughness(), LARGEST));
        Set<String> counted = new HashSet<>();
        for (AbilityDefinition ability : object.abilities()) {
            if (ability.keyword().isEmpty()) {
                worth += ability.zones().contains(Zone.BATTLEFIELD) && counted.add(ability.key()) ? 0.7 : 0;
            } else if (counted.add(ability.keyword())) {
                Double rate = KEYWORDS.get(ability.keyword());
                worth += rate == null ? 0.3 : rate * power;
            }
        }
        return worth;
    }

    /**
     * A card in hand. It is less than the same card on the battlefield, so that cards get played.
     *
     * @param lands how many other lands its player has, in hand too
     */
    static double inHand(GameObject card, int lands) {
        if (card.land()) {
            return 0.6 * land(lands) - 0.4;
        }
        int cost = Math.min(8, card.manaValue());
        return (1.3 + 0.25 * cost) * (cost > lands + 2 ? 0.6 : 1);
    }

    /** How many lands a player has on the battlefield and in hand. Only they may know it. */
    static int lands(Board board, int player) {
        int count = 0;
        for (GameObject object : board.all(GameObject.class)) {
            if (object.controller() == player && object.land() && (object.permanent() || object.zone() == Zone.HAND)) {
                count++;
            }
        }
        return count;
    }

    static boolean makesMana(GameObject object) {
        for (AbilityDefinition ability : object.abilities()) {
            if (ability.manaAbility()) {
                return true;
            }
        }
        return false;
    }

    /** What two objects share if it could hardly matter which of them is chosen. */
    static Object likeness(Board board, GameObject object) {
        boolean involved = object.zone() == Zone.STACK
                || board.find(Blocker.class, object.id()) != null
                || board.attachedTo(object.id()) != 0
                || board.all(Attachment.class).stream().anyMatch(attachment -> attachment.to() == object.id())
                || board.all(StackObject.class).stream()
                        .anyMatch(spell -> spell.targets().contains(object.id()));
        Attacker attacker = board.find(Attacker.class, object.id());
        if (involved || (attacker != null && attacker.blocked())) {
            return object.id();
        }
        Status status = board.status(object.id());
        return List.of(
                object.name(),
                object.zone(),
                List.of(object.controller(), object.power(), object.toughness(), status.damage()),
                List.of(status.tapped(), status.sick(), attacker != null),
                object.abilities().size());
    }
}
