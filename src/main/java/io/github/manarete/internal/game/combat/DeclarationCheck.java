package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.attempt.CombatAttempt;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.cost.PayCost;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Happen;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.TaskContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one player's declarations of attackers or blockers as wholes (508.1c, 508.1d, 509.1b, 509.1c). */
public final class DeclarationCheck {
    private final TaskContext game;
    private final Declaration declaration;
    private final List<CountRestriction> bounds = new ArrayList<>();
    private final List<CombatRequirement> demands = new ArrayList<>();
    private final List<Declaration.Term> others = new ArrayList<>();
    private final Map<Integer, Cost> prices = new HashMap<>();
    private final Map<List<Object>, Boolean> affordable = new HashMap<>();
    private final BitSet every = new BitSet();
    private final BitSet free = new BitSet();
    private final List<LinkedPairs> tangles;
    private boolean mayAbstain = true;
    private final List<Integer> offered;

    DeclarationCheck(TaskContext game, int player, boolean attacking) {
        this.game = game;
        this.declaration = Candidates.allowed(game, player, attacking);
        every.set(0, declaration.pairs().size());
        free.or(every);
        if (!every.isEmpty()) {
            consult();
        }
        int[] creatures = declaration.pairs().stream()
                .mapToInt(pair -> pair.creature().id())
                .toArray();
        int[] capacity = capacities();
        this.tangles = LinkedPairs.split(bounds, demands, creatures, capacity);
        this.offered = completable().stream().boxed().toList();
    }

    /** The judge of the question about attackers or blockers that a game is waiting on. */
    public static DeclarationCheck of(TaskContext game, Question question) {
        return new DeclarationCheck(game, question.player(), question.kind() == Question.Kind.ATTACKERS);
    }

    private void consult() {
        Findings findings = game.consult(AgendaGroup.FORBID, List.of(declaration));
        findings.of(declaration, Declaration.Term.class)
                .forEach(finding -> add(finding.value(), finding.rule().cr()));
        // To be goaded again by the same player is no further requirement (701.15d).
        Set<List<Integer>> goaded = new HashSet<>();
        for (Finding<CombatStatics.Goading> finding : findings.of(declaration, CombatStatics.Goading.class)) {
            int by = finding.value().by();
            finding.value().creatures().stream()
                    .filter(creature -> goaded.add(List.of(creature.id(), by)))
                    .forEach(creature ->
                            add(declaration.goaded(creature, by), finding.rule().cr()));
        }
    }

    private void add(Declaration.Term term, List<String> rules) {
        if (term instanceof Declaration.Terms terms) {
            terms.all().forEach(each -> add(each, rules));
        } else if (term instanceof Declaration.Limit limit && !limit.when().isEmpty()) {
            bounds.add(new CountRestriction(
                    limit.when(),
                    limit.counted(),
                    limit.byCreature(),
                    limit.least(),
                    limit.most(),
                    new Refusal(rules, limit.reason())));
        } else if (term instanceof Declaration.Must must && !must.pairs().isEmpty()) {
            mayAbstain &= must.onlyIfAny();
            demands.add(new CombatRequirement(must.pairs(), new Refusal(rules, must.reason())));
        } else if (term instanceof Declaration.Price price) {
            prices.merge(price.pair(), price.cost(), Cost::plus);
            free.clear(price.pair());
        } else {
            others.add(term);
        }
    }

    /** A creature attacks one thing and blocks one creature, unless an effect allows more. */
    private int[] capacities() {
        int[] capacity = new int[declaration.pairs().size()];
        for (BitSet own : declaration.grouped(every, CombatAttempt::creature)) {
            GameObject creature = declaration.first(own).creature();
            long more = terms(Declaration.Extra.class)
                    .filter(extra -> extra.creature() == creature.id())
                    .mapToLong(Declaration.Extra::count)
                    .sum();
            int most = (int) Math.min(own.cardinality(), 1 + more);
            own.stream().forEach(pair -> capacity[pair] = most);
            if (most < own.cardinality()) {
                bounds.add(new CountRestriction(
                        own,
                        own,
                        false,
                        0,
                        most,
                        declaration.attacking()
                                ? Refusal.of("508.1b", creature.name() + " can attack only one player or permanent")
                                : Refusal.of("509.1a", creature.name() + " can block only " + most + " of them")));
            }
        }
        return capacity;
    }

    <T extends Declaration.Term> Stream<T> terms(Class<T> type) {
        return others.stream().filter(type::isInstance).map(type::cast);
    }

    /** The pairs that are part of some legal declaration. */
    private BitSet completable() {
        if (demands.isEmpty()
                && prices.isEmpty()
                && bounds.stream().allMatch(bound -> bound.least() == 0 && bound.most() > 0)) {
            return every;
        }
        BitSet found = new BitSet();
        for (LinkedPairs tangle : tangles) {
            tangle.pairs.stream().forEach(pair -> {
                BitSet whole = found.get(pair) ? null : completion(tangle, Bits.of(pair), new BitSet());
                if (whole != null) {
                    found.or(whole);
                }
            });
        }
        return found;
    }

    private @Nullable BitSet completion(LinkedPairs tangle, BitSet wanted, BitSet besides) {
        BitSet whole = tangle.completion(wanted, free, free);
        if (whole == null && !prices.isEmpty()) {
            whole = tangle.completion(wanted, every, free);
        }
        return whole != null && canPay(Bits.or(whole, besides)) ? whole : null;
    }

    Question question() {
        List<Option.Pair> options = offered.stream()
                .map(declaration.pairs()::get)
                .map(pair -> new Option.Pair(pair.creature(), pair.at()))
                .toList();
        return Asker.ofGame(game, declaration.player())
                .question(
                        declaration.attacking() ? Question.Kind.ATTACKERS : Question.Kind.BLOCKERS,
                        declaration.attacking() ? "attackers" : "blockers",
                        options,
                        0,
                        options.size())
                .suggesting(demands.isEmpty() ? Answer.pick() : nearest(List.of()));
    }

    /**
     * A legal answer that has as many as it can of these options, the earlier ones first, and no others but those that
     * the rules then call for.
     */
    public Answer nearest(List<Integer> places) {
        if (places.isEmpty() && mayAbstain) {
            return Answer.pick();
        }
        BitSet declared = new BitSet();
        tangles.stream().filter(tangle -> !tangle.demands.isEmpty()).forEach(tangle -> declared.or(tangle.best(free)));
        BitSet kept = new BitSet();
        for (int place : places) {
            int pair = offered.get(place);
            LinkedPairs tangle = tangles.stream()
                    .filter(each -> each.pairs.get(pair))
                    .findFirst()
                    .orElseThrow();
            BitSet whole = completion(tangle, Bits.or(kept, Bits.of(pair)), Bits.minus(declared, tangle.pairs));
            if (whole != null) {
                kept.set(pair);
                declared.andNot(tangle.pairs);
                declared.or(whole);
            }
        }
        return new Answer.Picks(declared.stream()
                .mapToObj(pair -> Collections.binarySearch(offered, pair))
                .toList());
    }

    /** Why the question does not offer that a creature attack or block this. */
    public List<Refusal> whyNot(GameObject creature, Entity at) {
        BitSet pair = declaration.where(
                each -> each.creature().id() == creature.id() && each.at().id() == at.id());
        return pair.isEmpty()
                ? Candidates.refusals(game, declaration.player(), declaration.attacking(), creature, at)
                : faults(pair);
    }

    /** Asks for a declaration, and refuses an illegal one. */
    Declared ask() {
        BitSet declared = new BitSet();
        ((Answer.Picks) game.ask(question())).places().forEach(place -> declared.set(offered.get(place)));
        IllegalAnswerException.refuse(faults(declared));
        return declared(declared);
    }

    /**
     * A legal declaration.
     *
     * @param tapping the creatures that it taps
     */
    record Declared(List<CombatAttempt> pairs, List<Event> tapping, Cost cost) {
        Effect payment() {
            return cost.equals(Cost.FREE) ? Effect.NOTHING : PayCost.of(cost);
        }
    }

    private Declared declared(BitSet declared) {
        List<CombatAttempt> pairs =
                declared.stream().mapToObj(declaration.pairs()::get).toList();
        Set<Integer> untiring = terms(Declaration.StaysUntapped.class)
                .map(Declaration.StaysUntapped::creature)
                .collect(Collectors.toSet());
        List<Event> tapping = pairs.stream()
                .filter(pair -> declaration.attacking()
                        && !untiring.contains(pair.creature().id()))
                .<Event>map(pair -> new Tap(pair.creature()))
                .toList();
        // A creature that blocks several pays to block only once.
        Cost cost = declaration.grouped(Bits.minus(declared, free), CombatAttempt::creature).stream()
                .map(own -> prices.getOrDefault(own.nextSetBit(0), Cost.FREE))
                .reduce(Cost.FREE, Cost::plus);
        return new Declared(pairs, tapping, cost);
    }

    private List<Refusal> faults(BitSet declared) {
        if (declared.isEmpty() && mayAbstain) {
            return List.of();
        }
        List<Refusal> faults = new ArrayList<>();
        tangles.forEach(tangle -> faults.addAll(tangle.faults(declared, free)));
        if (faults.isEmpty() && !canPay(declared)) {
            faults.add(new Refusal(
                    declaration.attacking()
                            ? List.of("508.1c", "508.1h", "508.1j")
                            : List.of("509.1b", "509.1d", "509.1f"),
                    "the cost to " + (declaration.attacking() ? "attack" : "block") + " cannot be paid"));
        }
        return faults;
    }

    private boolean canPay(BitSet pairs) {
        if (prices.isEmpty() || Bits.minus(pairs, free).isEmpty()) {
            return true;
        }
        Declared declared = declared(pairs);
        return affordable.computeIfAbsent(
                List.of(declared.tapping(), declared.cost()),
                key -> game.canComplete(Resolving.of(
                        Context.ofGame(declaration.player()), new Happen(declared.tapping()), declared.payment())));
    }
}
