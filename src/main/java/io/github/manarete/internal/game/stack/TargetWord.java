package io.github.manarete.internal.game.stack;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.legal.Targeting;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of the word "target". It stands at the top level of a spell, ability or mode, and is chosen beforehand.
 *
 * @param divided what is divided among the targets (601.2d), or null
 */
@SavedAs("stack.TargetWord")
public record TargetWord(
        Selector legal,
        Amount fewest,
        Amount most,
        @Nullable Amount divided) implements Instruction, EffectNode, Checked.Target {
    @Override
    public boolean targets() {
        return true;
    }

    @Override
    public void perform(Resolution resolution) {
        // The targets were chosen when the spell or ability was put on the stack.
    }

    static List<TargetWord> in(Effect effect) {
        return Instruction.flatten(effect).stream()
                .filter(TargetWord.class::isInstance)
                .map(TargetWord.class::cast)
                .toList();
    }

    /** Whether each word "target" of an effect has enough to choose from. */
    public static boolean satisfiable(RuleConsultant game, Context context, Effect effect, int itself) {
        Scope scope = new Scope(game, context);
        return in(effect).stream()
                .allMatch(word ->
                        Targeting.legal(game, context, word.legal, itself).size() >= word.fewest.value(scope));
    }

    @Override
    public String describe(Printer printer) {
        printer.referents().keepOutcome();
        NounPhrase label = printer.referents().nextTarget();
        String range = printer.range(fewest, most);
        NounPhrase candidates = printer.noun(legal);
        return (label.many() ? "targets " : "target ") + label.all() + " — "
                + (range.equals("1") ? candidates.a() : candidates.counted(range))
                + (divided == null ? "" : ", with " + printer.amount(divided) + " divided among them");
    }
}
