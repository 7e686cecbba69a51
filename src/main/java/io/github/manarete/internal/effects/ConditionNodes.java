package io.github.manarete.internal.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.check.Checked;
import io.github.manarete.internal.check.Checker;
import io.github.manarete.internal.check.Split;
import io.github.manarete.internal.check.Type;
import io.github.manarete.internal.check.VariableName;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.language.ConditionNode;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/** Things that are true or false of the game. */
public final class ConditionNodes {
    @SavedAs("effect.Conditions.AtLeast")
    public record AtLeast(Amount amount, Amount least) implements ConditionNode, Checked.Test {
        @Override
        public boolean holds(Scope scope) {
            return amount.value(scope) >= least.value(scope);
        }

        @Override
        public Split split(Checker checker) {
            return checker.compare(amount, least, order -> order >= 0);
        }
    }

    @SavedAs("effect.Conditions.Exists")
    public record Exists(Selector selector) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return selector.select(scope).stream().anyMatch(scope.board()::exists);
        }
    }

    @SavedAs("effect.Conditions.Is")
    public record Is(Selector selector, Filter filter) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return selector.select(scope).stream().anyMatch(entity -> filter.test(entity, scope));
        }
    }

    @SavedAs("effect.Conditions.Untrue")
    public record Untrue(Condition condition) implements ConditionNode, Checked.Test {
        @Override
        public boolean holds(Scope scope) {
            return !condition.holds(scope);
        }

        @Override
        public Split split(Checker checker) {
            return checker.test(condition).negated();
        }
    }

    @SavedAs("effect.Conditions.AllTrue")
    public record AllTrue(List<Condition> conditions) implements ConditionNode, Checked.Test {
        @Override
        public boolean holds(Scope scope) {
            return conditions.stream().allMatch(condition -> condition.holds(scope));
        }

        @Override
        public Split split(Checker checker) {
            return checker.testUntil(false, conditions);
        }
    }

    @SavedAs("effect.Conditions.AnyTrue")
    public record AnyTrue(List<Condition> conditions) implements ConditionNode, Checked.Test {
        @Override
        public boolean holds(Scope scope) {
            return conditions.stream().anyMatch(condition -> condition.holds(scope));
        }

        @Override
        public Split split(Checker checker) {
            return checker.testUntil(true, conditions);
        }
    }

    @SavedAs("effect.Conditions.During")
    public record During(List<Step> steps) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return steps.contains(scope.board().turn().step());
        }
    }

    @SavedAs("effect.Conditions.Paid")
    public record Paid(String keyword) implements ConditionNode, Checked.Test {
        @Override
        public boolean holds(Scope scope) {
            return scope.board()
                    .memory(scope.context().source().id())
                    .casting()
                    .paid()
                    .contains(keyword);
        }

        @Override
        public Split split(Checker checker) {
            return checker.constant(this);
        }
    }

    @SavedAs("effect.Conditions.Plain")
    public enum Plain implements ConditionNode {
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
    public record WordIs(@VariableName String name, String word) implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            return scope.notes(name).word(name).equals(word);
        }

        @Override
        public void check(Checker checker) {
            checker.read(name, Type.WORD);
        }
    }

    @SavedAs("effect.Conditions.Possible")
    public record Possible(Effect effect) implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            return Instruction.timesPossible(effect, scope) > 0;
        }

        @Override
        public void check(Checker checker) {
            checker.possible(effect);
        }
    }

    @SavedAs("effect.Conditions.NowResolving")
    public record NowResolving(String text) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            List<StackObject> stack = scope.board().all(StackObject.class);
            return !stack.isEmpty() && stack.get(stack.size() - 1).text().equalsIgnoreCase(text);
        }
    }

    private ConditionNodes() {}
}
