package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.CouldProduce;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.OnlyAddsMana;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.model.state.Reads;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds what mana abilities would yield by asking the real rules, and changes nothing. */
final class Yields {
    private Yields() {}

    /** The yields of these abilities, in their order. */
    static List<Yield> of(Imagination game, List<ActivationAttempt> abilities) {
        List<List<AddMana>> direct = abilities.stream()
                .map(ability -> OnlyAddsMana.proposals(
                        game, context(ability), ability.activated().effect()))
                .toList();
        List<AddMana> events = direct.stream().flatMap(List::stream).toList();
        Findings replaced = game.consult(AgendaGroup.REPLACE, events);
        Findings triggered = game.consult(AgendaGroup.TRIGGER, events);
        List<Yield> yields = new ArrayList<>();
        for (int place = 0; place < abilities.size(); place++) {
            List<AddMana> options = direct.get(place);
            if (options.size() > ManaType.ALL.size()
                    && abilities.get(place).activated().effect() instanceof ProduceMana) {
                addMixes(game, abilities.get(place), options, replaced, yields);
                continue;
            }
            // Most mana meets no rule at all, and then there is nothing to play out.
            if (options.isEmpty()
                    || dependsOnCost(game, abilities.get(place))
                    || options.stream().anyMatch(event -> replaced.any(event) || triggered.any(event))) {
                playOut(game, abilities.get(place), resolving(game, abilities.get(place)), yields);
                continue;
            }
            for (int option = 0; option < options.size(); option++) {
                List<Progress.Planned> choices = options.size() == 1
                        ? List.of()
                        : List.of(new Progress.Planned(Question.Kind.MANA, Answer.pick(option), true));
                yields.add(new Yield(
                        abilities.get(place),
                        options.get(option).mana(),
                        ProduceMana.units(options.get(option)),
                        choices));
            }
        }
        return yields;
    }

    static Context context(ActivationAttempt ability) {
        return CouldProduce.resolving(
                Context.of(ability.object(), ability.player(), ability.ability().id()), ability.activated());
    }

    /**
     * For "in any combination of colors", which may be thousands of mixes. What the game's own rules trigger goes only by
     * the types and the total, so one mix is played out for all that have the same types.
     */
    private static void addMixes(
            Imagination game, ActivationAttempt ability, List<AddMana> mixes, Findings replaced, List<Yield> yields) {
        Map<List<Object>, List<Yield>> alike = new HashMap<>();
        for (int place = 0; place < mixes.size(); place++) {
            AddMana mix = mixes.get(place);
            List<Object> key = List.of(mix.mana().types(), mix.mana().total());
            List<Yield> known = replaced.any(mix) ? null : alike.get(key);
            List<Yield> outcomes = known == null ? new ArrayList<>() : known;
            if (known == null) {
                long outer = game.reads().begin();
                playOut(game, ability, Batch.of(mix), outcomes);
                if ((game.reads().end(outer) & (Reads.USERS_RULE | Reads.USERS_PATTERNS)) == 0 && !replaced.any(mix)) {
                    alike.put(key, outcomes);
                }
            }
            for (Yield outcome : outcomes) {
                List<ManaPool.Unit> made = known == null ? outcome.made() : ProduceMana.units(mix);
                if (known != null) {
                    made.addAll(
                            outcome.made().subList(made.size(), outcome.made().size()));
                }
                List<Progress.Planned> choices = new ArrayList<>(outcome.choices());
                choices.add(0, new Progress.Planned(Question.Kind.MANA, Answer.pick(place), true));
                yields.add(new Yield(ability, known == null ? outcome.chosen() : mix.mana(), made, choices));
            }
        }
    }

    private static Task resolving(Board game, ActivationAttempt ability) {
        return Resolving.of(
                context(ability),
                dependsOnCost(game, ability)
                        ? new PayOthers(new Cost(
                                ManaCost.ZERO, false, false, ability.cost().others()))
                        : Effect.NOTHING,
                ability.activated().effect());
    }

    private static void playOut(Imagination game, ActivationAttempt ability, Task task, List<Yield> yields) {
        int past = game.happened();
        Set<List<Object>> seen = new HashSet<>();
        game.explore(task, path -> {
            Mana chosen = Mana.NONE;
            List<ManaPool.Unit> made = new ArrayList<>();
            for (AddMana event : CouldProduce.manaAddedSince(game, past)) {
                chosen = event.ability().equals(ability.ability().id()) ? chosen.plus(event.chosen()) : chosen;
                made.addAll(event.player() == ability.player() ? ProduceMana.units(event) : List.of());
            }
            if (seen.add(List.of(chosen, made))) {
                yields.add(new Yield(ability, chosen, made, aboutMana(path)));
            }
            return false;
        });
    }

    private static List<Progress.Planned> aboutMana(List<Progress.Planned> path) {
        return path.stream()
                .filter(choice -> choice.binding() || choice.kind() == Question.Kind.REPLACEMENT)
                .toList();
    }

    /** An ability that makes no mana until its cost has been paid speaks of what was used for that. */
    private static boolean dependsOnCost(Board game, ActivationAttempt ability) {
        return !ability.cost().others().isEmpty()
                && ability.activated().effect() instanceof ProduceMana produce
                && produce.options().of(new Scope(game, context(ability))).stream()
                        .allMatch(Mana.NONE::equals);
    }
}
