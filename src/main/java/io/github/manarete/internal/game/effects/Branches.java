package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import java.util.ArrayList;
import java.util.List;

/** Forks and loops in words. */
final class Branches {
    private Branches() {}

    /**
     * Two ways to go, each under its heading. Notes of which way was taken become a number before the first.
     *
     * @param unless the heading of the second way when the first does nothing; empty if the first must show even so
     */
    static String describe(
            String heading, Effect taken, String otherwise, Effect passed, String unless, Printer printer) {
        List<Effect> first = new ArrayList<>(Instruction.flatten(taken));
        List<Effect> second = new ArrayList<>(Instruction.flatten(passed));
        StringBuilder steps = new StringBuilder();
        for (Effect effect : List.copyOf(first)) {
            if (effect instanceof NoteNodes.NoteNumber mark && mark.amount().equals(new Amount.Fixed(1))) {
                Effect unmark = new NoteNodes.NoteNumber(mark.name(), new Amount.Fixed(-1));
                if (second.contains(unmark)) {
                    printer.referents().marking(mark.name()).ifPresent(step -> {
                        steps.append(step).append(' ');
                        first.remove(mark);
                        second.remove(unmark);
                    });
                }
            }
        }
        if (first.isEmpty() && !second.isEmpty() && !unless.isEmpty() && steps.isEmpty()) {
            return printer.branch(unless, new Effect.Sequence(second));
        }
        return English.lines(
                steps + printer.branch(heading, new Effect.Sequence(first)),
                second.isEmpty() ? "" : printer.branch(otherwise, new Effect.Sequence(second)));
    }

    /** Players who are asked in turn, until one agrees. */
    static String asked(NounPhrase players) {
        return players.a() + English.when(players.many(), " (asked in turn)");
    }

    /** An effect for each member, which is noted under the name. */
    static String loop(String name, Selector members, String how, Effect effect, Printer printer) {
        NounPhrase all = printer.noun(members);
        NounPhrase one = printer.referents().oneOf(all);
        String heading = "for " + all.each() + ", calling it " + one.a() + English.when(all.many(), ", " + how);
        return printer.referents()
                .with(name, one, () -> printer.referents().repeatedly(() -> printer.branch(heading, effect)));
    }
}
