package io.github.manarete.internal.game.legal;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** A static ability or lasting effect: "[players] may play additional lands" (305.2). */
@SavedAs("legal.ExtraLands")
public record ExtraLands(@Expects(Expects.Sort.PLAYERS) Selector players, Amount lands, Condition condition)
        implements BehaviorNode {
    /** How many more lands an ability of this kind allows for a play. */
    public static Plays.MoreLands of(Play play, Ability ability, Scope scope) {
        ExtraLands extra = (ExtraLands) ability.behavior();
        boolean applies =
                extra.players.includes(scope.board().player(play.player()), scope) && extra.condition.holds(scope);
        return new Plays.MoreLands(applies ? extra.lands.value(scope) : 0);
    }

    @Override
    public String describe(Printer printer) {
        return printer.each(players) + " may play "
                + (lands.equals(new Amount.Fixed(Integer.MAX_VALUE))
                        ? "any number of lands"
                        : printer.count(lands, "more land"))
                + " each turn" + printer.asLongAs(condition);
    }
}
