package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.fact.event.Activated;
import io.github.manarete.internal.game.engine.Happen;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.legal.Activations;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Activates a mana ability, which resolves at once (605.3b).
 *
 * @param choices the answers that are settled beforehand
 * @param reserve inside a payment, what must stay in the pool when this ability's own mana cost is taken from it; null
 *     outside one, where that cost is paid like any other
 */
@SavedAs("cost.ActivateManaAbility")
record ActivateManaAbility(
        int object,
        AbilityId ability,
        List<Progress.Planned> choices,
        @Nullable UnpaidMana reserve) implements Instruction {
    @SavedAs("cost.ActivateManaAbility.Plan")
    private record Plan(List<Progress.Planned> choices) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.game().plan(choices);
        }
    }

    static ActivateManaAbility planned(PaymentSearch.Use use) {
        ActivationAttempt attempt = use.way().ability();
        return new ActivateManaAbility(
                attempt.object().id(), attempt.ability().id(), use.way().choices(), use.reserve());
    }

    @Override
    public void perform(Resolution resolution) {
        RuleConsultant game = resolution.game();
        GameObject source = game.find(GameObject.class, object);
        if (source == null) {
            throw new IllegalAnswerException("400.7", "the object to activate for mana is no longer there");
        }
        int index = IntStream.range(0, source.abilities().size())
                .filter(place -> AbilityId.of(source, place).equals(ability))
                .findFirst()
                .orElse(-1);
        ActivationAttempt attempt = Activations.attempt(game, resolution.you(), source, index, reserve != null);
        IllegalAnswerException.refuse(game.refusals(attempt));
        Context context = Yields.context(attempt);
        Purpose purpose = new Purpose(source, ability);
        Cost cost = reserve == null
                ? ComputedCost.settle(attempt.cost(), resolution)
                : ManaSources.priced(game, attempt).cost();
        Effect payment;
        if (reserve == null) {
            int xValue = TotalCosts.announceX(resolution, cost, purpose);
            context = context.withX(xValue);
            payment = PayCost.withLife(
                    TotalCosts.of(
                            game,
                            context,
                            new TotalCost(resolution.you(), source, attempt.ability(), Casting.NONE, List.of()),
                            cost.withMana(cost.mana().withX(xValue))),
                    purpose,
                    PayCost.announceLife(resolution, cost));
        } else {
            context = context.with(new Note.Quantity(ProduceMana.PLANNED, 1));
            payment = cost.mana().free()
                    ? new PayOthers(cost)
                    : Effect.of(new ManaSpending(ManaDue.of(cost.mana(), 0), purpose, reserve, 0), new PayOthers(cost));
        }
        resolution.run(
                context,
                payment,
                new Happen(new Activated(resolution.you(), source, attempt.ability())),
                new Plan(choices),
                attempt.activated().effect(),
                new Plan(List.of()));
    }
}
