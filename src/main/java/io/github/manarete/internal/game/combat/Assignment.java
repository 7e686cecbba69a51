package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.TaskContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One player's assignment of combat damage (510.1). */
final class Assignment {
    private final TaskContext game;
    private final List<Damage> damage = new ArrayList<>();
    private final Map<Integer, List<Damage>> assigned = new HashMap<>();

    /** Something that can be assigned damage, and how much of it is lethal. */
    private record Recipient(Entity entity, int lethal) {}

    Assignment(TaskContext game) {
        this.game = game;
    }

    List<Damage> damage() {
        return damage;
    }

    void assign(GameObject creature, List<CombatStatics.Manner> manners) {
        int total = manners.contains(CombatStatics.Manner.BY_TOUGHNESS) ? creature.toughness() : creature.power();
        if (total <= 0 || manners.contains(CombatStatics.Manner.NOT_AT_ALL)) {
            return;
        }
        List<List<Entity>> within = tiers(creature, manners);
        List<Entity> all = within.stream().flatMap(List::stream).toList();
        // With only one recipient, it does not matter what is lethal.
        List<List<Recipient>> tiers = all.size() <= 1 ? List.of() : withinReach(creature, within, total);
        if (!tiers.isEmpty()) {
            all = tiers.stream().flatMap(List::stream).map(Recipient::entity).toList();
        }
        List<Integer> amounts = all.size() <= 1 ? List.of(total) : divide(creature, tiers, total);
        for (int place = 0; place < all.size(); place++) {
            if (amounts.get(place) > 0) {
                Damage share = new Damage(creature, all.get(place), amounts.get(place), true);
                damage.add(share);
                assigned.computeIfAbsent(share.recipient().id(), id -> new ArrayList<>())
                        .add(share);
            }
        }
    }

    /** What it can assign damage to. Each tier gets none until all in the earlier ones have lethal damage. */
    private List<List<Entity>> tiers(GameObject creature, List<CombatStatics.Manner> manners) {
        Attacker attacker = game.find(Attacker.class, creature.id());
        if (attacker == null) {
            return List.of(List.copyOf(Combatants.blockedBy(game, creature.id())));
        }
        List<List<Entity>> tiers = new ArrayList<>();
        if (attacker.blocked()
                && !(manners.contains(CombatStatics.Manner.AS_THOUGH_UNBLOCKED)
                        && asker(creature).may("assign its combat damage as though it weren't blocked", true))) {
            tiers.add(List.copyOf(Combatants.blockersOf(game, creature.id())));
            if (!manners.contains(CombatStatics.Manner.TRAMPLE)) {
                return tiers;
            }
        }
        Entity at = game.entity(attacker.at());
        if (at != null && game.exists(at)) {
            tiers.add(List.of(at));
        }
        Player defender = game.player(attacker.defendingPlayer());
        boolean planeswalker = at == null || (at instanceof GameObject object && object.planeswalker());
        if (manners.contains(CombatStatics.Manner.OVER_PLANESWALKERS) && planeswalker && !defender.lost()) {
            tiers.add(List.of(defender));
        }
        return tiers;
    }

    private Recipient recipient(GameObject source, Entity entity) {
        List<Damage> others = assigned.getOrDefault(entity.id(), List.of());
        Attacker attacker = game.find(Attacker.class, source.id());
        if (entity instanceof GameObject creature && (attacker == null || attacker.at() != entity.id())) {
            return new Recipient(entity, LethalDamage.stillNeeded(game, creature, source, others));
        }
        long dealt = others.stream().mapToLong(Damage::amount).sum();
        return new Recipient(
                entity, (int) Math.max(0, game.counters(entity.id()).count("loyalty") - dealt));
    }

    private List<List<Recipient>> withinReach(GameObject source, List<List<Entity>> tiers, int total) {
        List<List<Recipient>> reached = new ArrayList<>();
        long needed = 0;
        for (List<Entity> entities : tiers) {
            if (needed < total && !entities.isEmpty()) {
                List<Recipient> tier =
                        entities.stream().map(each -> recipient(source, each)).toList();
                reached.add(tier);
                needed += tier.stream().mapToLong(Recipient::lethal).sum();
            }
        }
        return reached;
    }

    private List<Integer> divide(GameObject creature, List<List<Recipient>> tiers, int total) {
        List<Recipient> all = tiers.stream().flatMap(List::stream).toList();
        // Only a sole first recipient must get lethal damage; among several, the damage may stay with them in any
        // shares.
        boolean sole = tiers.get(0).size() == 1;
        List<Option.Share> options = new ArrayList<>();
        List<Integer> usual = new ArrayList<>();
        int left = total;
        for (Recipient recipient : all) {
            options.add(new Option.Share(recipient.entity(), sole && options.isEmpty() ? recipient.lethal() : 0));
            usual.add(usual.size() == all.size() - 1 ? left : Math.min(left, recipient.lethal()));
            left -= usual.get(usual.size() - 1);
        }
        Question question = asker(creature)
                .question(Question.Kind.DIVIDE, "combat damage", options, total, total)
                .suggesting(new Answer.Shares(usual));
        List<Integer> amounts = ((Answer.Shares) game.ask(question)).amounts();
        Recipient spared = null;
        int place = 0;
        for (List<Recipient> tier : tiers) {
            if (spared != null && amounts.get(place) > 0) {
                throw new IllegalAnswerException(
                        "702.19b", spared.entity().name() + " must first be assigned lethal damage");
            }
            for (Recipient recipient : tier) {
                spared = amounts.get(place++) < recipient.lethal() ? recipient : spared;
            }
        }
        return amounts;
    }

    private Asker asker(GameObject creature) {
        return new Asker(game, creature.controller(), creature, false);
    }
}
