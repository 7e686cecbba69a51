package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.names.SavedAs;
import java.util.Arrays;
import java.util.List;

/** Things that are true or false of the game. */
public final class Conditions {
    @SavedAs("effect.Conditions.AtLeast")
    private record AtLeast(Amount amount, Amount least) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return amount.value(scope) >= least.value(scope);
        }
    }

    @SavedAs("effect.Conditions.Exists")
    private record Exists(Selector selector) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return selector.select(scope).stream().anyMatch(scope.board()::exists);
        }
    }

    @SavedAs("effect.Conditions.Is")
    private record Is(Selector selector, Filter filter) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return selector.select(scope).stream().anyMatch(entity -> filter.test(entity, scope));
        }
    }

    @SavedAs("effect.Conditions.Untrue")
    private record Untrue(Condition condition) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return !condition.holds(scope);
        }
    }

    @SavedAs("effect.Conditions.AllTrue")
    private record AllTrue(List<Condition> conditions) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return conditions.stream().allMatch(condition -> condition.holds(scope));
        }
    }

    @SavedAs("effect.Conditions.AnyTrue")
    private record AnyTrue(List<Condition> conditions) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return conditions.stream().anyMatch(condition -> condition.holds(scope));
        }
    }

    @SavedAs("effect.Conditions.During")
    private record During(List<Step> steps) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return steps.contains(scope.board().turn().step());
        }
    }

    @SavedAs("effect.Conditions.Paid")
    private record Paid(String keyword) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return scope.board()
                    .memory(scope.context().source().id())
                    .casting()
                    .paid()
                    .contains(keyword);
        }
    }

    @SavedAs("effect.Conditions.Plain")
    private enum Plain implements Condition {
        PLAYED_LAND,
        YOUR_TURN,
        HAPPENED;

        @Override
        public boolean holds(Scope scope) {
            return switch (this) {
                case PLAYED_LAND -> scope.board().player(scope.you()).landsPlayed() > 0;
                case YOUR_TURN -> scope.board().turn().active() == scope.you();
                case HAPPENED -> !scope.context().outcome().isEmpty();
            };
        }
    }

    @SavedAs("effect.Conditions.WordIs")
    record WordIs(String name, String word) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return scope.notes(name).word(name).equals(word);
        }
    }

    @SavedAs("effect.Conditions.Possible")
    record Possible(Effect effect) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return Instruction.timesPossible(effect, scope) > 0;
        }
    }

    @SavedAs("effect.Conditions.NowResolving")
    record NowResolving(String text) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            List<StackObject> stack = scope.board().all(StackObject.class);
            return !stack.isEmpty() && stack.get(stack.size() - 1).text().equalsIgnoreCase(text);
        }
    }

    private Conditions() {}

    /** Whether the ability on top of the stack is this keyword's, such as {@code cumulative upkeep}. */
    public static Condition topOfStackIs(String keyword) {
        return new NowResolving(keyword);
    }

    /** Whether an instruction could be carried out in full. */
    public static Condition possible(Effect effect) {
        return new Possible(effect);
    }

    /** Whether this word was chosen and noted under the name. */
    public static Condition wordIs(String name, String word) {
        return new WordIs(name, word);
    }

    public static Condition atLeast(Amount amount, Amount least) {
        return new AtLeast(amount, least);
    }

    /** Whether at least one of these is still there. */
    public static Condition thereIs(Selector selector) {
        return new Exists(selector);
    }

    /** Whether one of these fits, as it is or was last known. */
    public static Condition fits(Selector selector, Filter... filters) {
        return new Is(selector, Filters.allOf(filters));
    }

    public static Condition untrue(Condition condition) {
        return new Untrue(condition);
    }

    public static Condition allTrue(Condition... conditions) {
        List<Condition> real = Arrays.stream(conditions)
                .filter(condition -> !condition.equals(Condition.ALWAYS))
                .toList();
        return real.size() > 1 ? new AllTrue(real) : real.stream().findFirst().orElse(Condition.ALWAYS);
    }

    public static Condition anyTrue(Condition... conditions) {
        return new AnyTrue(List.of(conditions));
    }

    /** Whether the game is in one of these steps, in any player's turn. */
    public static Condition during(Step... steps) {
        return new During(List.of(steps));
    }

    /** Whether the source was cast with this alternative or optional cost, such as {@code kicker}. */
    public static Condition wasPaid(String keyword) {
        return new Paid(keyword);
    }

    public static Condition youPlayedALand() {
        return Plain.PLAYED_LAND;
    }

    public static Condition yourTurn() {
        return Plain.YOUR_TURN;
    }

    /** Whether anything came of the previous instruction. */
    public static Condition itHappened() {
        return Plain.HAPPENED;
    }
}
