package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** A keyword that rules give meaning to, with its number and cost for them to read. */
@SavedAs("effect.Keywords.Mark")
public record KeywordMark(Amount amount, Cost cost) implements BehaviorNode {
    @Override
    public String describe(Printer printer) {
        return "as the game's rules define it"
                + English.when(!amount.equals(new Amount.Fixed(0)), ", with the number " + printer.amount(amount))
                + (cost.equals(Cost.FREE) ? "" : ", with the cost " + printer.cost(cost));
    }
}
