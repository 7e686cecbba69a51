package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** Among the parts of a cost: one that is no payment, but says something of the total cost or of how it is paid. */
public interface CostPart extends Instruction, EffectNode {
    @Override
    default void perform(Resolution resolution) {
        // It was heeded before anything was paid.
    }

    /** A cost of just one part. */
    static Cost alone(Effect part) {
        return new Cost(ManaCost.ZERO, false, false, List.of(part));
    }

    /** The parts of a cost that are of one class. */
    static <T> List<T> in(Cost cost, Class<T> type) {
        return cost.others().isEmpty()
                ? List.of()
                : cost.others().stream()
                        .filter(type::isInstance)
                        .map(type::cast)
                        .toList();
    }

    /** A total cost sees all the targets as those of one word "target". */
    private static String timesOver(Printer printer, Amount times) {
        return printer.referents().targeting(List.of(NounPhrase.several("its targets")), () -> printer.times(times));
    }

    /** Another part mentions X, which must therefore be announced. */
    @SavedAs("cost.CostPart.MentionsX")
    record MentionsX() implements CostPart {
        @Override
        public String describe(Printer printer) {
            return "you announce X";
        }
    }

    /** "X can't be 0". */
    @SavedAs("cost.CostPart.LeastX")
    record LeastX(int least) implements CostPart {
        @Override
        public String describe(Printer printer) {
            return "X is at least " + least;
        }
    }

    /** It costs this mana less, so many times over (601.2f). */
    @SavedAs("cost.CostPart.Discount")
    record Discount(ManaCost mana, Amount times, boolean coloredOnly) implements CostPart, Checked {
        public Discount(ManaCost mana, Amount times) {
            this(mana, times, false);
        }

        @Override
        public void check(Checker checker) {
            checker.forTotalCost(times);
        }

        @Override
        public String describe(Printer printer) {
            return mana + " less" + English.when(coloredOnly, " in colored mana only") + timesOver(printer, times);
        }
    }

    /** It is reduced by the mana costs of these objects (118.7). */
    @SavedAs("cost.CostPart.LessManaCostOf")
    record LessManaCostOf(@Expects(Expects.Sort.OBJECTS) Selector objects) implements CostPart {
        @Override
        public String describe(Printer printer) {
            return printer.noun(objects).possessive("mana cost") + " less";
        }
    }

    /** It costs this much more, so many times over, counted once the targets are chosen (601.2f). */
    @SavedAs("cost.CostPart.Surcharge")
    record Surcharge(Cost cost, Amount times) implements CostPart, Checked {

        @Override
        public void check(Checker checker) {
            checker.forTotalCost(times);
            checker.perhaps(cost);
        }

        @Override
        public String describe(Printer printer) {
            return printer.cost(cost) + " more" + timesOver(printer, times);
        }
    }

    /** Mana may be spent on it as though it were of any color or, with {@code anyType}, of any type (609.4b). */
    @SavedAs("cost.CostPart.AnyMana")
    record AnyMana(boolean anyType) implements CostPart {
        @Override
        public String describe(Printer printer) {
            return "mana may be spent as though it were of any " + (anyType ? "type" : "color");
        }
    }
}
