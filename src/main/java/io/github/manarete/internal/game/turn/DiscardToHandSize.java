package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.HandLimit;
import io.github.manarete.fact.attempt.HandSize;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.engine.SetValue;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** The player discards down to their maximum hand size (514.1). */
@SavedAs("turn.DiscardToHandSize")
public record DiscardToHandSize() implements Instruction {
    /** What is done to a maximum hand size. */
    @SavedAs("turn.DiscardToHandSize.Operation")
    public enum Operation {
        SET,
        ADD,
        REMOVE
    }

    /** One change. They apply in the order of their timestamps (613.11). */
    public record Change(int timestamp, Operation operation, int amount) {}

    /** An ability that changes the maximum hand size of these players, or removes it. */
    @SavedAs("turn.DiscardToHandSize.MaximumHandSize")
    public record MaximumHandSize(
            @Expects(Expects.Sort.PLAYERS) Selector players, Operation operation, Amount amount, Condition condition)
            implements BehaviorNode {
        public Change change(Ability ability, Player player, Scope scope) {
            int timestamp =
                    ability.lastingEffect() == 0 ? scope.source().basis().timestamp() : ability.lastingEffect();
            return condition.holds(scope) && players.includes(player, scope)
                    ? new Change(timestamp, operation, amount.value(scope))
                    : new Change(timestamp, Operation.ADD, 0);
        }

        @Override
        public String describe(Printer printer) {
            return printer.noun(players).possessive("maximum hand size")
                    + switch (operation) {
                        case SET -> " is set to " + printer.amount(amount);
                        case ADD -> " is changed by " + printer.amount(amount);
                        case REMOVE -> " is unlimited";
                    }
                    + printer.asLongAs(condition);
        }
    }

    @Override
    public void perform(Resolution resolution) {
        RuleConsultant game = resolution.game();
        List<GameObject> hand = game.in(Zone.HAND, resolution.you());
        int excess = hand.isEmpty() ? 0 : hand.size() - maximum(game, resolution.you());
        if (excess > 0 && game.refusals(new HandLimit(resolution.you())).isEmpty()) {
            resolution.happen(resolution.ask(resolution.you()).choose("cards to discard", hand, excess, excess).stream()
                    .map(Discard::new)
                    .toList());
        }
    }

    private static int maximum(RuleConsultant game, int player) {
        HandSize inquiry = new HandSize(game.player(player));
        Findings findings = game.consult(AgendaGroup.TURN, List.of(inquiry));
        List<Change> changes = new ArrayList<>(findings.values(inquiry, Change.class));
        changes.sort(Comparator.comparingInt(Change::timestamp));
        OptionalInt normal = SetValue.of(findings, inquiry, "the maximum hand size");
        boolean limited = normal.isPresent();
        int size = normal.orElse(0);
        for (Change change : changes) {
            limited = change.operation() == Operation.SET || (limited && change.operation() == Operation.ADD);
            size = change.operation() == Operation.ADD ? Saturating.plus(size, change.amount()) : change.amount();
        }
        return limited ? Math.max(0, size) : Integer.MAX_VALUE;
    }
}
