package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Split;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.language.ReferentNames;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.Locale;

/** Things that are true or false of the game. */
public final class ConditionNodes {
    @SavedAs("effect.Conditions.AtLeast")
    public record AtLeast(Amount amount, Amount least) implements ConditionNode, Checked.Test, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return amount.value(scope) >= least.value(scope);
        }

        @Override
        public Split split(Checker checker) {
            return checker.compare(amount, least, order -> order >= 0);
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Comparing.describe(amount, ArithmeticNodes.Ordering.AT_LEAST, least, printer);
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(amount) && EarlyLayers.suffice(least);
        }
    }

    @SavedAs("effect.Conditions.Exists")
    public record Exists(Selector selector) implements ConditionNode, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return selector.select(scope).stream().anyMatch(scope.board()::exists)
                    || LastHoldings.count(selector, scope) > 0;
        }

        @Override
        public Claim describeCondition(Printer printer) {
            NounPhrase things = printer.noun(selector);
            if (things instanceof NounPhrase.Indefinite) {
                return new Claim(
                        "there is " + things.a(), "there is no" + things.each().substring("each".length()));
            }
            String name = things.a().replace(ReferentNames.LAST_KNOWN, "");
            return things.many()
                    ? Claim.of(name + " is still there")
                    : new Claim(name + " is still there", name + " is not there");
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(selector);
        }
    }

    @SavedAs("effect.Conditions.Is")
    public record Is(Selector selector, Filter filter) implements ConditionNode, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return selector.select(scope).stream().anyMatch(entity -> filter.test(entity, scope));
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Qualifier.allOf(printer.qualifiers(filter)).of(printer.noun(selector));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(selector) && EarlyLayers.suffice(filter);
        }
    }

    @SavedAs("effect.Conditions.Untrue")
    public record Untrue(Condition condition) implements ConditionNode, Checked.Test, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return !condition.holds(scope);
        }

        @Override
        public Split split(Checker checker) {
            return checker.test(condition).negated();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return printer.claim(condition).negated();
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(condition);
        }
    }

    @SavedAs("effect.Conditions.AllTrue")
    public record AllTrue(List<Condition> conditions) implements ConditionNode, Checked.Test, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return conditions.stream().allMatch(condition -> condition.holds(scope));
        }

        @Override
        public Split split(Checker checker) {
            return checker.testUntil(false, conditions);
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.allOf(conditions.stream().map(printer::claim).toList());
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.sufficeForAll(conditions);
        }
    }

    @SavedAs("effect.Conditions.AnyTrue")
    public record AnyTrue(List<Condition> conditions) implements ConditionNode, Checked.Test, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return conditions.stream().anyMatch(condition -> condition.holds(scope));
        }

        @Override
        public Split split(Checker checker) {
            return checker.testUntil(true, conditions);
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.anyOf(conditions.stream().map(printer::claim).toList());
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.sufficeForAll(conditions);
        }
    }

    @SavedAs("effect.Conditions.During")
    public record During(List<Step> steps) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return steps.contains(scope.board().turn().step());
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("it is", "the " + English.steps(steps));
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

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("the " + keyword + " cost was", "paid");
        }
    }

    @SavedAs("effect.Conditions.Plain")
    public enum Plain implements ConditionNode, EarlyLayers {
        PLAYED_LAND,
        YOUR_TURN,
        HAPPENED;

        @Override
        public boolean holds(Scope scope) {
            return switch (this) {
                case PLAYED_LAND -> scope.board().player(scope.you()).landsPlayed() > 0;
                case YOUR_TURN -> Now.activePlayer(scope.board()) == scope.you();
                case HAPPENED -> !scope.context().outcome().isEmpty();
            };
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return switch (this) {
                case PLAYED_LAND -> Claim.of("you have", "played a land this turn");
                case YOUR_TURN -> Claim.of("it is", "your turn");
                case HAPPENED ->
                    new Claim("anything came of the last instruction", "nothing came of the last instruction");
            };
        }
    }

    @SavedAs("effect.Conditions.WordIs")
    public record WordIs(@VariableName String name, String word) implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            return NoteNodes.holding(name, scope).word(name).equals(word);
        }

        @Override
        public void check(Checker checker) {
            checker.read(name, Type.WORD);
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of(printer.referents().word(name) + " is", "\"" + word + "\"");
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

        @Override
        public Claim describeCondition(Printer printer) {
            NounPhrase before = printer.referents().outcome();
            String words = English.inline(printer.referents().branch(() -> printer.effect(effect)));
            printer.referents().outcome(before);
            return Claim.of("(" + words + ") is", "possible");
        }
    }

    @SavedAs("effect.Conditions.NowResolving")
    public record NowResolving(String text) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            List<StackObject> stack = scope.board().all(StackObject.class);
            if (stack.isEmpty()) {
                return false;
            }
            StackObject top = stack.get(stack.size() - 1);
            // The label of a keyword with a cost has the cost in it.
            return top.text().equalsIgnoreCase(text)
                    || (top.kind() == StackObject.Kind.ACTIVATED
                            && top.source().everyAbility().stream()
                                    .anyMatch(ability ->
                                            ability.id().equals(top.context().ability())
                                                    && ability.keyword().equals(text)));
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("the ability on top of the stack is", "that of " + text.toLowerCase(Locale.ROOT));
        }
    }

    private ConditionNodes() {}
}
