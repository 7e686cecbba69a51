package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.engine.Choice;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Noting;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.CompilerVariables;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Instructions that note something for later ones. */
public final class NoteNodes {
    /** What was beheld, which is done for its own sake (701.4). */
    public static final String BEHELD = "beheld";

    @SavedAs("effect.Flow.Remember")
    public record Remember(Note note) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(note));
        }

        @Override
        public String describe(Printer printer) {
            return printer.referents().assign(note.name()) + " is fixed at what it was before";
        }
    }

    @SavedAs("effect.Flow.NoteWhetherPossible")
    public record NoteWhetherPossible(@VariableName String name, Effect effect)
            implements Wrapper, EffectNode, Checked, Checked.Droppable {
        @Override
        public void perform(Resolution resolution) {
            resolution.then(
                    new Remember(new Note.Quantity(name, timesPossible(resolution.scope()) > 0 ? 1 : -1)), effect);
        }

        @Override
        public void check(Checker checker) {
            checker.setFlag(name);
            checker.visit(effect);
        }

        @Override
        public Effect without(Predicate<String> unread) {
            return unread.test(name) ? effect : this;
        }

        @Override
        public String describe(Printer printer) {
            String words = printer.effect(effect);
            printer.referents().keepOutcome();
            return printer.referents()
                    .marking(name)
                    .map(step -> words.contains("\n") ? English.block(step + " do this", words) : step + " " + words)
                    .orElseGet(() -> English.block(
                            "do this, and " + printer.referents().note(name).all()
                                    + " is 1 if it is possible and -1 if not",
                            words));
        }
    }

    @SavedAs("effect.Flow.NoteThings")
    public record NoteThings(@VariableName String name, Selector things)
            implements Noting, EffectNode, Checked, Checked.Droppable {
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

        @Override
        public void check(Checker checker) {
            Type type = checker.select(things);
            if (things instanceof Choice && !name.equals(BEHELD)) {
                checker.choose(name, type);
            } else {
                checker.set(name, type);
            }
        }

        @Override
        public Effect without(Predicate<String> unread) {
            return unread.test(name) && !(things instanceof Choice) ? NOTHING : this;
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            if (things instanceof SelectorNodes.Picked picked
                    && !printer.noun(picked.choosers()).many()) {
                NounPhrase chooser = printer.noun(picked.choosers());
                NounPhrase from = printer.referents().with(Each.NAME, chooser, () -> printer.noun(picked.from()));
                return chooser.does("choose ")
                        + printer.referents().assign(name, printer.noun(things)).all() + " — "
                        + from.counted(printer.range(picked.least(), picked.most()));
            }
            NounPhrase noted = printer.noun(things);
            String label = printer.referents().assign(name, noted).all();
            // A result that nothing reads has no bearing on play.
            return English.when(
                    printer.referents().isRead(name) || !(things instanceof PastNodes.Affected),
                    "let " + label + " be "
                            + (noted instanceof NounPhrase.Indefinite ? "the " + noted.all() : noted.every()));
        }
    }

    /** Adds to what is noted under a name, which need not have been set. */
    @SavedAs("effect.Flow.Gather")
    public record Gather(@VariableName String name, Selector things)
            implements Noting, EffectNode, Checked, Checked.Droppable {
        @Override
        public int timesPossible(Scope scope) {
            return new NoteThings(name, things).timesPossible(scope);
        }

        @Override
        public void perform(Resolution resolution) {
            Notes notes = CompilerVariables.includes(name)
                    ? resolution.context().notes()
                    : resolution.scope().notes(name);
            List<Entity> more =
                    things instanceof Choice choice ? choice.choose(resolution) : things.select(resolution.scope());
            List<Integer> all = Stream.concat(
                            notes.ids(name).stream(), more.stream().map(Entity::id))
                    .distinct()
                    .toList();
            resolution.update(resolution.context().with(new Note.Things(name, all)));
        }

        @Override
        public void check(Checker checker) {
            checker.gather(name, things, things instanceof Choice);
        }

        @Override
        public Effect without(Predicate<String> unread) {
            return unread.test(name) && !(things instanceof Choice) ? NOTHING : this;
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            String more = printer.every(things);
            return "add " + more + " to "
                    + printer.referents().assign(name, NounPhrase.several(more)).all();
        }
    }

    /** Defines a variable as no things, 0 and no word: the result of an instruction that was not carried out. */
    @SavedAs("effect.Flow.Clear")
    public record Clear(@VariableName String name) implements Noting, EffectNode, Checked, Checked.Droppable {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(new Note.Things(name, List.of())));
        }

        @Override
        public void check(Checker checker) {
            checker.clear(name);
        }

        @Override
        public Effect without(Predicate<String> unread) {
            return unread.test(name) ? NOTHING : this;
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            boolean held = printer.referents().mayBeSet(name);
            String words = printer.referents()
                    .marking(name)
                    .map(step -> step + " counts as never having come up")
                    .orElseGet(() -> "let "
                            + printer.referents().assign(name, NounPhrase.it()).all() + " be nothing again");
            // That a note is nothing until it is set goes without saying.
            return English.when(held, words);
        }
    }

    @SavedAs("effect.Flow.NoteNumber")
    public record NoteNumber(@VariableName String name, Amount amount)
            implements Noting, EffectNode, Checked, Checked.Droppable {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(note(resolution.scope())));
        }

        @Override
        public Optional<Scope> foresee(Scope scope) {
            return Optional.of(new Scope(scope.board(), scope.context().with(note(scope))));
        }

        private Note note(Scope scope) {
            return new Note.Quantity(name, amount.value(scope));
        }

        @Override
        public void check(Checker checker) {
            checker.set(name, amount);
        }

        @Override
        public Effect without(Predicate<String> unread) {
            return unread.test(name) ? NOTHING : this;
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            if (!marks()) {
                String value = printer.amount(amount);
                return "let " + printer.referents().assign(name) + " be " + value;
            }
            return printer.referents()
                    .marking(name)
                    .map(step ->
                            step + " counts as " + English.when(amount.equals(new Amount.Fixed(-1)), "not ") + "done")
                    .orElseGet(() -> "let " + printer.referents().note(name).all() + " be " + printer.amount(amount));
        }

        /** Whether it may be one side of a fork, which notes 1 where something is done and -1 where it is not. */
        boolean marks() {
            return amount instanceof Amount.Fixed fixed && Math.abs(fixed.number()) == 1;
        }
    }

    @SavedAs("effect.Flow.ChooseWord")
    public record ChooseWord(@VariableName String name, List<String> words)
            implements Instruction, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            List<String> all = resolution.game().glossary().subtypes().widened(words);
            resolution.update(resolution
                    .context()
                    .with(new Note.Word(name, resolution.ask(resolution.you()).word(name, all))));
        }

        @Override
        public void check(Checker checker) {
            checker.choose(name, Type.WORD);
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            String options = words.equals(Subtypes.of(CardType.CREATURE))
                    ? "a creature type"
                    : English.or(words.stream().map(word -> "\"" + word + "\"").toList());
            return "you choose " + options + " as " + printer.referents().chooseWord(name);
        }
    }

    @SavedAs("effect.Flow.ChooseNumber")
    public record ChooseNumber(@VariableName String name, Amount least, Amount most)
            implements Noting, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            int lowest = resolution.amount(least);
            int number = resolution
                    .ask(resolution.you())
                    .number(Question.Kind.NUMBER, "a number", lowest, Math.max(lowest, resolution.amount(most)));
            resolution.update(resolution.context().with(new Note.Quantity(name, number)));
        }

        @Override
        public void check(Checker checker) {
            checker.components();
            checker.choose(name, Type.NUMBER);
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            String range = "from " + printer.amount(least)
                    + (most.equals(new Amount.Fixed(Integer.MAX_VALUE)) ? " up" : " to " + printer.amount(most));
            return "you choose a number " + printer.referents().assign(name) + " " + range;
        }
    }

    @SavedAs("effect.Flow.Link")
    public record Link(@VariableName String name) implements Instruction, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            GameObject source = resolution.source();
            Memory memory = resolution.game().memory(source.id());
            Note note = resolution.context().notes().find(name).orElse(null);
            String linked = resolution.context().linkName(name);
            if (note instanceof Note.Things things) {
                note = new Note.Things(
                        name,
                        Stream.concat(memory.notes().ids(linked).stream(), things.ids().stream())
                                .distinct()
                                .toList());
            }
            if (note == null) {
                return;
            }
            Memory changed = memory.with(note.named(linked));
            LastKnown gone = resolution.game().find(LastKnown.class, source.id());
            if (resolution.game().exists(source)) {
                resolution.game().put(changed);
            } else if (gone != null) {
                // Its linked abilities may still be on the stack, as when it has exiled itself (607.2a).
                List<ObjectFact> facts = Stream.concat(
                                gone.facts().stream().filter(fact -> !(fact instanceof Memory)), Stream.of(changed))
                        .toList();
                resolution.game().put(new LastKnown(gone.id(), gone.object(), facts, gone.successor()));
            }
        }

        @Override
        public void check(Checker checker) {
            checker.keep(name);
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            return printer.referents().self().a() + " remembers "
                    + printer.referents().share(name).all() + " for its linked abilities";
        }
    }

    private NoteNodes() {}

    /**
     * The notes to read this one from. One with a name of its own may be missing, as a choice that was never made is
     * (607.5a). A variable of the compiler may not: the checker found it set on every path.
     */
    static Notes holding(String name, Scope scope) {
        if (!CompilerVariables.includes(name)) {
            return scope.notes(name);
        }
        Notes notes = scope.context().notes();
        if (notes.find(name).isEmpty()) {
            throw new RuleFailure(
                    "an ability of " + scope.context().source().name() + " read its variable " + name
                            + ", which nothing had set",
                    null);
        }
        return notes;
    }
}
