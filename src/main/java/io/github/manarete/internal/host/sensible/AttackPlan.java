package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.BlockAttempt;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses an attack on one opponent, by how a careful player would block it and strike back. */
final class AttackPlan {
    /** With more creatures than this, they are not weighed one by one. */
    private static final int MOST_WEIGHED = 12;

    /** What the other player may do on their turn is less sure than what happens now. */
    private static final double LATER = 0.45;

    private final GameControls game;
    private final Player opponent;
    private final List<Fighter> mine;
    private final List<Fighter> theirs;
    private final List<Fighter> blockers;
    private final double life;
    private final double theirLife;
    private final Map<Integer, Object> likenesses = new HashMap<>();
    private final Map<List<Object>, Boolean> blocks = new HashMap<>();
    private List<Fighter> best = List.of();
    private double most;

    private AttackPlan(GameControls game, int player, Player opponent) {
        this.game = game;
        this.opponent = opponent;
        mine = Fighter.untapped(game, player);
        theirs = Fighter.all(game, opponent.id());
        blockers = Fighter.untapped(game, opponent.id());
        life = Worth.lifeLeft(game, player);
        theirLife = Worth.lifeLeft(game, opponent.id());
        most = worth(best);
    }

    /** The answer to a question about attackers. */
    static Answer declare(GameControls game, Choices choices) {
        Question question = choices.question();
        Map<List<Integer>, Integer> places = new HashMap<>();
        for (Option option : question.options()) {
            Option.Pair pair = (Option.Pair) option;
            places.put(List.of(pair.with().id(), pair.at().id()), places.size());
        }
        List<Integer> picks = List.of();
        double most = 0;
        for (Player opponent : game.players()) {
            if (opponent.id() != question.player()) {
                AttackPlan plan = new AttackPlan(game, question.player(), opponent);
                double gain = plan.search(places.keySet());
                if (gain > most) {
                    most = gain;
                    picks = plan.picks(places);
                }
            }
        }
        return choices.nearest(picks);
    }

    /** Finds the best attack, and returns what it gains over none. */
    private double search(Set<List<Integer>> offered) {
        double idle = most;
        List<Fighter> able = mine.stream()
                .filter(fighter -> fighter.power() > 0 && offered.contains(List.of(fighter.id(), opponent.id())))
                .sorted(Comparator.comparing(this::endangered).thenComparing(Fighter.HARDEST_FIRST))
                .toList();
        int stride = 1 + able.size() / MOST_WEIGHED;
        for (int count = able.size(); count > 0; count -= stride) {
            consider(able.subList(0, count));
        }
        consider(able.stream().filter(fighter -> !endangered(fighter)).toList());
        if (able.size() <= MOST_WEIGHED) {
            for (Fighter fighter : able) {
                List<Fighter> changed = new ArrayList<>(best);
                if (!changed.remove(fighter)) {
                    changed.add(fighter);
                }
                consider(changed);
            }
        }
        return most - idle;
    }

    private boolean endangered(Fighter attacker) {
        return blockers.stream()
                .anyMatch(blocker -> attacker.trade(List.of(blocker)) < 0 && canBlock(blocker, attacker));
    }

    private void consider(List<Fighter> attackers) {
        double worth = worth(attackers);
        if (worth > most) {
            most = worth;
            best = attackers;
        }
    }

    private double worth(List<Fighter> attackers) {
        BlockPlan now = BlockPlan.against(attackers, blockers, this::canBlock, theirLife);
        if (now.damage() >= theirLife) {
            // More than enough is safer against a trick.
            return -Worth.DEFEAT + now.damage();
        }
        Set<Fighter> gone = new HashSet<>();
        double gained = 0;
        for (Map.Entry<Fighter, List<Fighter>> fight : now.blockers().entrySet()) {
            Fighter attacker = fight.getKey();
            gone.addAll(attacker.victims(fight.getValue()));
            if (!attacker.has("vigilance") || attacker.fallsTo(fight.getValue())) {
                gone.add(attacker);
            }
            gained += attacker.has("lifelink") ? attacker.damage() : 0;
        }
        BlockPlan back = BlockPlan.against(
                theirs.stream()
                        .filter(fighter -> !gone.contains(fighter) && !fighter.has("defender"))
                        .toList(),
                mine.stream().filter(fighter -> !gone.contains(fighter)).toList(),
                this::canBlock,
                life + gained);
        return now.trades()
                - Worth.life(theirLife - now.damage())
                + LATER * (Worth.life(life + gained - back.damage()) - Math.max(0, back.trades()));
    }

    /** The rules are asked once for each two sorts of creature. */
    private boolean canBlock(Fighter blocker, Fighter attacker) {
        return blocks.computeIfAbsent(List.of(likeness(blocker), likeness(attacker)), key -> {
            try {
                return game.refusals(new BlockAttempt(blocker.creature(), attacker.creature(), Status.of(blocker.id())))
                        .isEmpty();
            } catch (RuleFailure e) {
                // A rule about blocks may take it for granted that the creature is attacking, which it is not yet.
                return blocker.reaches(attacker);
            }
        });
    }

    private Object likeness(Fighter fighter) {
        return likenesses.computeIfAbsent(fighter.id(), id -> Worth.likeness(game, fighter.creature()));
    }

    /** Unless the attack may win, enough of it goes at the opponent's planeswalkers. */
    private List<Integer> picks(Map<List<Integer>, Integer> places) {
        Map<Integer, Double> loyalty = new LinkedHashMap<>();
        if (most < -Worth.DEFEAT) {
            game.in(Zone.BATTLEFIELD, opponent.id()).stream()
                    .filter(GameObject::planeswalker)
                    .forEach(walker -> loyalty.put(
                            walker.id(), (double) game.counters(walker.id()).count("loyalty")));
        }
        List<Integer> picks = new ArrayList<>();
        for (Fighter attacker : best) {
            int at = loyalty.entrySet().stream()
                    .filter(left -> left.getValue() > 0 && places.containsKey(List.of(attacker.id(), left.getKey())))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse(opponent.id());
            loyalty.computeIfPresent(at, (walker, left) -> left - attacker.damage());
            picks.add(places.get(List.of(attacker.id(), at)));
        }
        return picks;
    }
}
