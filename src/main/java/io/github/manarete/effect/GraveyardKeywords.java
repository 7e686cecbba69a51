package io.github.manarete.effect;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.CounterEffects.PLUS;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Keywords.named;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.targeted;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.internal.game.effects.KeywordNodes;

/** Keywords that function in a graveyard, other than those that let a card be cast from there (702). */
public final class GraveyardKeywords {
    private GraveyardKeywords() {}

    /**
     * "Unearth [cost]": return it from your graveyard with haste, until it is exiled at the next end step (702.84a).
     */
    public static AbilityDefinition unearth(Cost cost) {
        Selector it = noted("unearthed");
        return Keywords.asSorcery(
                        "Unearth",
                        cost,
                        ZoneEffects.putOntoBattlefield(self()),
                        Flow.note("unearthed", Selectors.those()),
                        Flow.onlyIf(
                                Conditions.thereIs(it),
                                Lasting.affect(it, Lasting.indefinitely(), Modifications.grant("haste")),
                                atNextEndStep("Exile it", ZoneEffects.exile(it)),
                                Replacements.exileIfItWouldLeave(it)))
                .in(Zone.GRAVEYARD);
    }

    /**
     * "Scavenge [cost]": exile it from your graveyard to give a creature +1/+1 counters equal to its power (702.97a).
     */
    public static AbilityDefinition scavenge(Cost cost) {
        return byExiling(
                "Scavenge", cost, Flow.target(creature()), putCounters(targeted(), PLUS, Amounts.powerOf(self())));
    }

    /**
     * "Dredge N": instead of a draw, you may mill so many cards and return it from your graveyard to your hand
     * (702.52a).
     */
    public static AbilityDefinition dredge(int count) {
        EventPattern draws = Events.provided(
                Events.eventBy(Draw.class, you()), Conditions.atLeast(new KeywordNodes.LibrarySize(), number(count)));
        return named(
                        "dredge",
                        Abilities.replacement(
                                "Dredge " + count,
                                draws,
                                Flow.may(
                                        Abilities.dropTheEvent(),
                                        ZoneEffects.mill(you(), number(count)),
                                        ZoneEffects.returnToHand(self()))))
                .in(Zone.GRAVEYARD);
    }

    /**
     * "Recover [cost]": when a creature goes from the battlefield to your graveyard, pay to return this card to your
     * hand, or exile it (702.59a).
     */
    public static AbilityDefinition recover(Cost cost) {
        return TriggeredKeywords.when(
                        "Recover",
                        Events.dying(all(creature(), Filters.ownedBy(you()))),
                        Flow.mayPayElse(
                                you(), cost, number(1), ZoneEffects.returnToHand(self()), ZoneEffects.exile(self())))
                .in(Zone.GRAVEYARD);
    }

    private static AbilityDefinition byExiling(String keyword, Cost cost, Effect... effects) {
        return Keywords.asSorcery(keyword, cost.plus(Costs.cost(ZoneEffects.exile(self()))), effects)
                .in(Zone.GRAVEYARD);
    }

    private static Effect atNextEndStep(String text, Effect effect) {
        return Lasting.delayed(text, Events.beginningOf(Step.END, Selectors.players()), effect);
    }
}
