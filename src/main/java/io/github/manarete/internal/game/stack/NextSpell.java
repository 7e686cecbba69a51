package io.github.manarete.internal.game.stack;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** A lasting effect that waits for the next spell that you cast that fits, and then does this to it (611.2f). */
@SavedAs("stack.NextSpell")
public record NextSpell(Filter spells, Effect then) implements BehaviorNode, Checked {
    @SavedAs("stack.NextSpell.Apply")
    private record Apply(int lastingEffect) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            LastingEffect waiting = resolution.game().get(LastingEffect.class, lastingEffect);
            LastingEffects.end(resolution.game(), waiting);
            resolution.run(
                    waiting.context().withCauses(List.of(new Cast(resolution.you(), resolution.source()))),
                    ((NextSpell) waiting.definition().behavior()).then);
        }
    }

    /** What an effect of this kind does to a spell, which is "that object" to it. */
    public static Effect on(GameObject spell, Ability ability, Scope scope) {
        return ((NextSpell) ability.behavior()).spells.test(spell, scope)
                ? new Apply(ability.lastingEffect())
                : Effect.NOTHING;
    }

    @Override
    public void check(Checker checker) {
        checker.visit(spells);
        checker.causedBy(Cast.class.getSimpleName(), then);
    }

    @Override
    public String describe(Printer printer) {
        Occurrence.Participant spell =
                printer.participant(NounPhrase.any("spell").only(printer.qualifiers(spells)));
        return printer.judging(
                printer.participant(NounPhrase.you()), spell, () -> printer.branch("as you next cast " + spell, then));
    }
}
