package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.legal.Activations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the mana sources that a payment may use. */
final class ManaSources {
    private static final Comparator<Yield> PLAIN_FIRST = Comparator.comparing((Yield way) -> !way.plain());

    /** With the timing, so that a spell on the stack does not displace what was found without one. */
    private record AtHand(int player, Timing timing) {}

    private final Imagination game;
    private final int player;
    private final Purpose purpose;
    private final Cost cost;
    private final List<Integer> reserved;

    ManaSources(Imagination game, int player, Purpose purpose, Cost cost, List<Integer> reserved) {
        this.reserved = reserved;
        this.game = game;
        this.player = player;
        this.purpose = purpose;
        this.cost = cost;
    }

    /** An attempt with the mana that it really costs (601.2f). */
    static ActivationAttempt priced(RuleConsultant game, ActivationAttempt attempt) {
        if (attempt.cost().mana().free() && !CostChange.anyRaisesManaAbilities(game)) {
            return attempt;
        }
        TotalCost subject =
                new TotalCost(attempt.player(), attempt.object(), attempt.ability(), Casting.NONE, List.of());
        return attempt.costing(TotalCosts.of(
                game,
                Yields.context(attempt),
                subject,
                attempt.cost().withMana(attempt.cost().mana().withX(0))));
    }

    /** No less than all the mana that a player's abilities could make, for any purpose. */
    static long most(Imagination game, int player) {
        ManaSources sources = new ManaSources(game, player, Purpose.OTHER, Cost.FREE, List.of());
        Map<Integer, Integer> byTapping = new HashMap<>();
        long most = 0;
        for (Yield way : sources.atHand()) {
            if (way.ability().cost().tap()) {
                byTapping.merge(way.ability().object().id(), way.made().size(), Math::max);
            } else {
                most += (long) way.made().size() * Math.min(ManaSpending.MOST_REPEATS, sources.times(way.ability()));
            }
        }
        for (int mana : byTapping.values()) {
            most += mana;
        }
        return most;
    }

    /** Every source that could help with a bill. */
    List<ManaSource> forPaying(ManaDue bill) {
        return all(Math.min(ManaSpending.MOST_REPEATS, bill.most() + 2));
    }

    /** Every source of the player's, in order of preference. One that can be used again is listed up to this often. */
    List<ManaSource> all(int repeats) {
        Map<AbilityId, List<Yield>> exclusive = new LinkedHashMap<>();
        for (Yield way : usable(atHand())) {
            if (!way.made().isEmpty() && !conflicts(way.ability())) {
                AbilityId ability = way.ability().ability().id();
                AbilityId key = way.ability().cost().tap() ? new AbilityId(ability.source(), "{T}", 0) : ability;
                exclusive.computeIfAbsent(key, id -> new ArrayList<>(1)).add(way);
            }
        }
        List<ManaSource> sources = new ArrayList<>();
        for (List<Yield> yields : exclusive.values()) {
            for (int left = Math.min(repeats, times(yields.get(0).ability())); left > 0; left--) {
                sources.add(new ManaSource(sources.size(), yields));
            }
        }
        sources.sort(ManaSource.PREFERENCE);
        return sources;
    }

    /** What each mana ability that the player could activate would yield, plain ones first. */
    private List<Yield> atHand() {
        long outer = game.reads().begin();
        try {
            AtHand key = new AtHand(player, Now.timing(game, player, true));
            return game.remembered(key, () -> {
                List<Yield> yields = new ArrayList<>();
                game.rememberedForEach(key, game.manaSources(), GameObject::id, source -> atHand(source, key.timing()))
                        .forEach(yields::addAll);
                return plainFirst(yields);
            });
        } finally {
            game.reads().endWithoutChoices(outer);
        }
    }

    private Optional<List<Yield>> atHand(GameObject source, Timing timing) {
        List<ActivationAttempt> attempts = new ArrayList<>();
        for (int index = 0;
                source.controller() == player && index < source.abilities().size();
                index++) {
            AbilityDefinition ability = source.abilities().get(index);
            if (ability.activated() && ability.zones().contains(source.zone()) && ability.manaAbility()) {
                ActivationAttempt attempt = Activations.attempt(game, player, source, index, timing);
                if (game.refusals(attempt).isEmpty() && times(attempt) > 0) {
                    attempts.add(priced(game, attempt));
                }
            }
        }
        return attempts.isEmpty() ? Optional.empty() : Optional.of(Yields.of(game, attempts));
    }

    private static List<Yield> plainFirst(List<Yield> yields) {
        List<Yield> sorted = new ArrayList<>(yields);
        sorted.sort(PLAIN_FIRST);
        return sorted;
    }

    /** The sources that a player has listed; none if one of them cannot be used until another has been. */
    List<ManaSource> listed(List<Action.ActivateForMana> activations) {
        List<ManaSource> sources = new ArrayList<>();
        for (Action.ActivateForMana activation : activations) {
            try {
                sources.add(new ManaSource(sources.size(), usable(yields(activation))));
            } catch (IllegalAnswerException e) {
                return List.of();
            }
        }
        return sources;
    }

    /**
     * What an activation could yield, plain abilities first.
     *
     * @throws IllegalAnswerException if it is not possible at all
     */
    List<Yield> yields(Action.ActivateForMana activation) {
        List<Yield> yields = plainFirst(Yields.of(game, abilities(activation)));
        Mana wanted = activation.mana();
        if (wanted == null) {
            return yields;
        }
        // Naming the type is enough where the amount is not a choice.
        boolean exact = yields.stream().anyMatch(way -> way.chosen().equals(wanted));
        List<Yield> fitting = yields.stream()
                .filter(way -> exact
                        ? way.chosen().equals(wanted)
                        : wanted.total() == 1 && way.chosen().types().equals(wanted.types()))
                .toList();
        if (fitting.isEmpty()) {
            throw new IllegalAnswerException(
                    "608.2d", game.get(GameObject.class, activation.object()).name() + " cannot make " + wanted);
        }
        return fitting;
    }

    private List<ActivationAttempt> abilities(Action.ActivateForMana activation) {
        GameObject object = game.find(GameObject.class, activation.object());
        if (object == null) {
            throw new IllegalAnswerException("400.7", "the object to activate for mana is no longer there");
        }
        List<ActivationAttempt> legal = new ArrayList<>();
        List<Refusal> refusals = new ArrayList<>();
        for (int index = 0; index < object.abilities().size(); index++) {
            if (object.abilities().get(index).manaAbility()
                    && (activation.abilities().isEmpty()
                            || activation.abilities().contains(index))) {
                ActivationAttempt attempt =
                        Activations.attempt(game, player, object, index, !purpose.equals(Purpose.OTHER));
                List<Refusal> against = game.refusals(attempt);
                if (against.isEmpty() && times(attempt) > 0) {
                    legal.add(priced(game, attempt));
                }
                refusals.addAll(against.isEmpty() ? List.of(Refusal.of("118.3", "its cost cannot be paid")) : against);
            }
        }
        if (legal.isEmpty()) {
            IllegalAnswerException.refuse(refusals.stream().distinct().toList());
            throw new IllegalAnswerException("605.1a", object.name() + " has no such mana ability");
        }
        return legal;
    }

    private List<Yield> usable(List<Yield> yields) {
        List<Yield> usable = new ArrayList<>(yields.size());
        for (Yield way : yields) {
            List<ManaPool.Unit> units = purpose.usable(way.made(), game);
            usable.add(units.size() == way.made().size() ? way : way.keeping(units));
        }
        return usable;
    }

    /** An ability cannot pay for itself (605.3c), and a permanent is tapped only once. */
    private boolean conflicts(ActivationAttempt attempt) {
        return attempt.ability().id().equals(purpose.ability())
                || (reserved.contains(attempt.object().id()) && attempt.cost().tap())
                || (attempt.object().id() == purpose.object().id()
                        && cost.tap()
                        && attempt.cost().tap());
    }

    private int times(ActivationAttempt attempt) {
        int limit = attempt.activated().timesEachTurn();
        int times = limit == 0 ? Integer.MAX_VALUE : limit - attempt.timesThisTurn();
        if (attempt.cost().tap() || attempt.cost().untap()) {
            times = Math.min(times, 1);
        }
        for (Effect part : attempt.cost().others()) {
            times = Math.min(times, Instruction.timesPossible(part, new Scope(game, Yields.context(attempt))));
        }
        return times;
    }
}
