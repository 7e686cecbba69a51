package io.github.manarete.internal.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Noting;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.language.EffectNode;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/** Instructions that note something for later ones. */
public final class NoteNodes {
    @SavedAs("effect.Flow.Remember")
    public record Remember(Note note) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(note));
        }
    }

    @SavedAs("effect.Flow.NoteWhetherPossible")
    public record NoteWhetherPossible(String name, Effect effect) implements Instruction, EffectNode {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public int timesPossible(Scope scope) {
            return Instruction.timesPossible(effect, scope);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.then(
                    new Remember(new Note.Quantity(name, timesPossible(resolution.scope()) > 0 ? 1 : -1)), effect);
        }
    }

    @SavedAs("effect.Flow.NoteThings")
    public record NoteThings(String name, Selector things) implements Noting, EffectNode {
        @Override
        public int timesPossible(Scope scope) {
            return things instanceof Choice ? Choice.timesAvailable(things, scope, entity -> true) : Integer.MAX_VALUE;
        }

        @Override
        public void perform(Resolution resolution) {
            List<Entity> meant =
                    things instanceof Choice choice ? choice.choose(resolution) : things.select(resolution.scope());
            resolution.update(resolution
                    .context()
                    .with(new Note.Things(name, meant.stream().map(Entity::id).toList())));
        }
    }

    @SavedAs("effect.Flow.NoteNumber")
    public record NoteNumber(String name, Amount amount) implements Noting, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(new Note.Quantity(name, amount.value(resolution.scope()))));
        }
    }

    @SavedAs("effect.Flow.ChooseWord")
    public record ChooseWord(String name, List<String> words) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution
                    .context()
                    .with(new Note.Word(name, resolution.ask(resolution.you()).word(name, words))));
        }
    }

    @SavedAs("effect.Flow.ChooseNumber")
    public record ChooseNumber(String name, Amount least, Amount most) implements Noting, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            int lowest = resolution.amount(least);
            int number = resolution
                    .ask(resolution.you())
                    .number(Question.Kind.NUMBER, "a number", lowest, Math.max(lowest, resolution.amount(most)));
            resolution.update(resolution.context().with(new Note.Quantity(name, number)));
        }
    }

    @SavedAs("effect.Flow.Link")
    public record Link(String name) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            GameObject source = resolution.source();
            Memory memory = resolution.driver().memory(source.id());
            Note note = resolution.context().notes().find(name).orElse(null);
            if (note instanceof Note.Things things) {
                note = new Note.Things(
                        name,
                        Stream.concat(memory.notes().ids(name).stream(), things.ids().stream())
                                .distinct()
                                .toList());
            }
            if (note != null && resolution.driver().exists(source)) {
                resolution.driver().put(memory.with(note));
            }
        }
    }

    private NoteNodes() {}
}
