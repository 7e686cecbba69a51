package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.choices.Choices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * How a careful player would block, and what would come of it.
 *
 * @param blockers those of each attacker
 * @param damage what reaches the player
 * @param trades the worth of the blockers that die, less that of the attackers that die
 */
record BlockPlan(Map<Fighter, List<Fighter>> blockers, double damage, double trades) {
    /** Pairs of blockers are tried among so many of the strongest. */
    private static final int MOST_PAIRED = 4;

    /** A creature that is thrown away now cannot be thrown away later, when it may save more. */
    private static final double RELUCTANCE = 1;

    /**
     * Gives each attacker in turn, the hardest hitter first, the best of the blockers that are left.
     *
     * @param canBlock of a blocker and an attacker
     */
    static BlockPlan against(
            List<Fighter> attackers, List<Fighter> defenders, BiPredicate<Fighter, Fighter> canBlock, double life) {
        List<Fighter> free =
                new ArrayList<>(defenders.stream().sorted(Fighter.HARDEST_FIRST).toList());
        Map<Fighter, List<Fighter>> blockers = new LinkedHashMap<>();
        double damage = attackers.stream()
                .mapToDouble(attacker -> attacker.through(List.of()))
                .sum();
        double trades = 0;
        for (Fighter attacker : attackers.stream().sorted(Fighter.HARDEST_FIRST).toList()) {
            double others = damage - attacker.through(List.of());
            List<Fighter> best = List.of();
            double most = Worth.life(life - damage);
            for (List<Fighter> group : groups(attacker, free, canBlock)) {
                double trade = attacker.trade(group);
                double left = life - others - attacker.through(group);
                // While the attack is still lethal, each point that is stopped outweighs any creature.
                double worth = Worth.life(left)
                        + (life - damage < 1 ? 20 * (Math.min(1, left) - (life - damage)) : 0)
                        - trade
                        - (trade > 0 ? RELUCTANCE : 0)
                        - 0.1 * group.size();
                if (worth > most) {
                    most = worth;
                    best = group;
                }
            }
            blockers.put(attacker, best);
            free.removeAll(best);
            damage = others + attacker.through(best);
            trades += best.isEmpty() ? 0 : attacker.trade(best);
        }
        return new BlockPlan(blockers, damage, trades);
    }

    private static List<List<Fighter>> groups(
            Fighter attacker, List<Fighter> free, BiPredicate<Fighter, Fighter> canBlock) {
        List<Fighter> able = free.stream()
                .filter(blocker -> canBlock.test(blocker, attacker))
                .toList();
        List<List<Fighter>> groups = new ArrayList<>();
        if (!attacker.has("menace")) {
            able.forEach(blocker -> groups.add(List.of(blocker)));
        }
        for (int second = 1; second < Math.min(able.size(), MOST_PAIRED); second++) {
            for (int first = 0; first < second; first++) {
                groups.add(List.of(able.get(first), able.get(second)));
            }
        }
        return groups;
    }

    /** The answer to a question about blockers. */
    static Answer declare(Board board, Choices choices) {
        Question question = choices.question();
        Map<List<Integer>, Integer> places = new HashMap<>();
        for (Option option : question.options()) {
            Option.Pair pair = (Option.Pair) option;
            places.put(List.of(pair.with().id(), pair.at().id()), places.size());
        }
        List<Fighter> attackers = new ArrayList<>();
        double life = Worth.lifeLeft(board, question.player());
        for (Attacker attacker : board.all(Attacker.class)) {
            if (attacker.defendingPlayer() == question.player()) {
                Fighter fighter = Fighter.of(board, board.get(GameObject.class, attacker.id()));
                attackers.add(fighter);
                // What is aimed at a permanent is worth stopping, but is no danger to the player.
                life += attacker.at() == question.player() ? 0 : fighter.through(List.of());
            }
        }
        List<Integer> picks = new ArrayList<>();
        against(
                        attackers,
                        Fighter.all(board, question.player()),
                        (blocker, attacker) -> places.containsKey(List.of(blocker.id(), attacker.id())),
                        life)
                .blockers()
                .forEach((attacker, group) ->
                        group.forEach(blocker -> picks.add(places.get(List.of(blocker.id(), attacker.id())))));
        return choices.nearest(picks);
    }
}
