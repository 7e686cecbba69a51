package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.History;
import io.github.manarete.internal.model.state.Reads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Activates the mana abilities for a bill, as the player lists them or as the search finds them, and pays the whole
 * cost.
 */
@SavedAs("cost.PayMana")
record PayMana(Cost cost, Purpose purpose, ManaDue bill) implements Instruction {
    /** How many payments may be played out in imagination before the search gives up on clashing costs. */
    private static final int MOST_TRIALS = 200;

    private static final long CHANGED_BY_TAPPING =
            Reads.of(List.of(Status.class, ManaPool.class, History.class)) | Reads.ANY_STATUS;

    @Override
    public void perform(Resolution resolution) {
        if (bill.paid()) {
            if (!(restIsSure(resolution) && endsProbe(resolution))) {
                resolution.then(new PayOthers(cost));
            }
            return;
        }
        Question question =
                resolution.ask(resolution.you()).question(Question.Kind.PAY, "pay " + bill.cost(), List.of(), 0, 0);
        Answer.Payment payment = (Answer.Payment) resolution.game().ask(question);
        ManaSources sources = new ManaSources(resolution.game(), resolution.you(), purpose, cost, bill.reserved());
        resolution.then(
                payment.automatic()
                        ? automatic(resolution, sources)
                        : listed(resolution, sources, payment.activations()));
    }

    private Effect automatic(Resolution resolution, ManaSources finder) {
        List<ManaPool.Unit> pool = pool(resolution);
        if (bill.readings().stream().anyMatch(need -> need.coveredBy(pool))) {
            return restIsSure(resolution) && endsProbe(resolution) ? Effect.NOTHING : paying(resolution, List.of());
        }
        Deque<List<ManaSource>> open = new ArrayDeque<>(List.of(finder.forPaying(bill)));
        Set<List<Integer>> tried = new HashSet<>();
        while (!open.isEmpty() && tried.size() < MOST_TRIALS) {
            List<ManaSource> sources = open.removeFirst();
            List<PaymentSearch.Use> uses =
                    tried.add(sources.stream().map(ManaSource::number).toList())
                            ? PaymentSearch.find(bill.readings(), sources, pool)
                            : null;
            if (uses == null) {
                continue;
            }
            Effect payment = paying(resolution, planned(uses));
            boolean safe = cost.others().stream().allMatch(CostPart.class::isInstance)
                    && uses.stream().allMatch(use -> use.way().plain());
            if (safe || resolution.game().canComplete(Resolving.of(resolution.context(), payment))) {
                return (!safe || (restIsSure(resolution) && independent(resolution, uses))) && endsProbe(resolution)
                        ? Effect.NOTHING
                        : payment;
            }
            if (tried.size() == 1
                    && !resolution.game().canComplete(Resolving.of(resolution.context(), new PayOthers(cost)))) {
                // No choice of mana helps; playing it out for real says which part is at fault.
                return payment;
            }
            // Two costs want the same thing, such as one creature to sacrifice; try without each source in turn.
            uses.forEach(use -> open.addFirst(sources.stream()
                    .filter(source -> source.number() != use.source().number())
                    .toList()));
        }
        throw bill.unpayable();
    }

    private Effect listed(Resolution resolution, ManaSources finder, List<Action.ActivateForMana> activations) {
        List<ManaSource> sources = finder.listed(activations);
        List<PaymentSearch.Use> needed =
                sources.isEmpty() ? null : PaymentSearch.find(bill.readings(), sources, pool(resolution));
        if (needed == null) {
            return paying(
                    resolution,
                    activations.stream()
                            .<Effect>map(activation -> new ChooseManaAbility(activation, purpose, true))
                            .toList());
        }
        List<PaymentSearch.Use> uses = new ArrayList<>(needed);
        for (ManaSource source : sources) {
            if (needed.stream().noneMatch(use -> use.source().number() == source.number())) {
                uses.add(new PaymentSearch.Use(source, source.yields().get(0), UnpaidMana.NONE));
            }
        }
        // The free ones go in the order listed; the search has put those that cost mana in an order that works.
        uses.sort(Comparator.comparingInt(
                use -> use.way().filters() ? Integer.MAX_VALUE : use.source().number()));
        return paying(
                resolution,
                uses.stream().<Effect>map(ActivateManaAbility::planned).toList());
    }

    /** Abilities that only tap go first, since the others may sacrifice what they would tap. */
    private static List<Effect> planned(List<PaymentSearch.Use> uses) {
        return uses.stream()
                .sorted(Comparator.comparingInt(use ->
                        use.way().filters() ? 2 : use.way().ability().cost().tap() ? 0 : 1))
                .<Effect>map(ActivateManaAbility::planned)
                .toList();
    }

    private Effect paying(Resolution resolution, List<Effect> activations) {
        List<Effect> steps = new ArrayList<>(activations);
        int floating = resolution.game().pool(resolution.you()).units().size();
        steps.add(new ManaSpending(bill, purpose, UnpaidMana.NONE, floating));
        steps.add(new PayOthers(cost));
        return new Effect.Sequence(steps);
    }

    private List<ManaPool.Unit> pool(Resolution resolution) {
        return purpose.usable(resolution.game().pool(resolution.you()).units(), resolution.game());
    }

    /** Whether the cost has nothing but mana, and perhaps {T} on a permanent that is untapped. */
    private boolean restIsSure(Resolution resolution) {
        Imagination game = resolution.game();
        return game.probing()
                && !cost.untap()
                && cost.others().stream().allMatch(CostPart.class::isInstance)
                && (!cost.tap()
                        || (game.exists(resolution.source())
                                && !game.status(resolution.source().id()).tapped()));
    }

    /** Whether each of these plain abilities makes its mana whatever the others have done before it. */
    private boolean independent(Resolution resolution, List<PaymentSearch.Use> uses) {
        Imagination game = resolution.game();
        List<ActivationAttempt> attempts = new ArrayList<>(uses.size());
        List<Tap> taps = new ArrayList<>(uses.size());
        for (PaymentSearch.Use use : uses) {
            if (use.way().made().size() != 1 || use.way().chosen().total() != 1) {
                return false;
            }
            attempts.add(use.way().ability());
            taps.add(new Tap(use.way().ability().object()));
        }
        // All that decides whether they work is asked again, to see whether it reads what tapping changes.
        long outer = game.reads().begin();
        long read;
        try {
            game.refreshCharacteristics();
            game.consult(AgendaGroup.FORBID, attempts);
            if (!game.consult(AgendaGroup.REPLACE, taps).isEmpty()) {
                return false;
            }
            for (Yield way : Yields.of(game, attempts)) {
                way.ability().activated().condition().holds(new Scope(game, Yields.context(way.ability())));
                purpose.usable(way.made(), game);
            }
        } finally {
            read = game.reads().end(outer);
        }
        return (read & (CHANGED_BY_TAPPING | Reads.USERS_RULE)) == 0;
    }

    /**
     * The payment cannot fail. If that is all that a probe of a player's action still had to find out, it ends here.
     */
    private boolean endsProbe(Resolution resolution) {
        TaskContext game = resolution.game();
        boolean ends = game.probing()
                && resolution.announcing()
                && game.nearest(Resolving.class).isEmpty()
                && (purpose.spell()
                        || purpose.activated()
                                .filter(ability -> !ability.manaAbility())
                                .isPresent());
        if (ends) {
            resolution.abandon();
            game.drop(task -> true);
        }
        return ends;
    }
}
