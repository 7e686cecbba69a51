package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.game.cost.PayCost;
import io.github.manarete.internal.game.cost.ProduceMana;
import io.github.manarete.internal.game.cost.Purpose;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which mana is added, and how much. */
public final class ManaNodes {
    @SavedAs("effect.Costs.ChooseMana")
    public record ChooseMana(@VariableName String name) implements Instruction, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            int most = PayCost.mostMana(resolution.game(), resolution.you(), Purpose.OTHER);
            resolution.update(resolution
                    .context()
                    .with(new Note.Quantity(
                            name,
                            resolution.ask(resolution.you()).number(Question.Kind.NUMBER, "the value of X", 0, most))));
        }

        @Override
        public void check(Checker checker) {
            checker.choose(name, Type.NUMBER);
        }

        @Override
        public String describe(Printer printer) {
            return "you choose a number " + printer.referents().assign(name) + ", up to the mana that you could pay";
        }
    }

    @SavedAs("effect.ManaEffects.Listed")
    public record Listed(List<Mana> options, Amount times) implements ProduceMana.Options {
        @Override
        public List<Mana> of(Scope scope) {
            int factor = Math.max(0, times.value(scope));
            return factor == 1
                    ? options
                    : options.stream()
                            .map(mana -> mana.times(factor))
                            .distinct()
                            .toList();
        }

        @Override
        public boolean choice() {
            return options.size() > 1;
        }

        @Override
        public String describe(Printer printer) {
            return English.or(options.stream().map(English::mana).toList()) + printer.times(times);
        }
    }

    @SavedAs("effect.ManaEffects.OneOf")
    public record OneOf(ManaTypes types, Amount amount) implements ProduceMana.Options {
        @Override
        public List<Mana> of(Scope scope) {
            int count = Math.max(0, amount.value(scope));
            return types.in(scope).stream()
                    .map(type -> Mana.of(type, count))
                    .distinct()
                    .toList();
        }

        @Override
        public boolean choice() {
            return !(types instanceof Known known) || known != Known.CHOSEN_COLOR;
        }

        @Override
        public String describe(Printer printer) {
            return printer.number(amount) + " mana"
                    + English.when(!amount.equals(new Amount.Fixed(1)), ", all of one type,") + " of "
                    + types.describe(printer);
        }
    }

    @SavedAs("effect.ManaEffects.OneOfEach")
    public record OneOfEach(ManaTypes types) implements ProduceMana.Options {
        @Override
        public List<Mana> of(Scope scope) {
            return List.of(
                    types.in(scope).stream().map(type -> Mana.of(type, 1)).reduce(Mana.NONE, Mana::plus));
        }

        @Override
        public boolean choice() {
            return false;
        }

        @Override
        public String describe(Printer printer) {
            return "1 mana of each type that is " + types.describe(printer);
        }
    }

    @SavedAs("effect.ManaEffects.Mixed")
    public record Mixed(ManaTypes types, Amount amount) implements ProduceMana.Options {
        @Override
        public List<Mana> of(Scope scope) {
            List<Mana> mixes = new ArrayList<>();
            addMixes(types.in(scope).stream().distinct().toList(), Math.max(0, amount.value(scope)), Mana.NONE, mixes);
            return mixes;
        }

        /** Those with the most of the first type come first. */
        private static void addMixes(List<ManaType> types, int left, Mana soFar, List<Mana> mixes) {
            if (left == 0) {
                mixes.add(soFar);
            } else if (!types.isEmpty()) {
                List<ManaType> others = types.subList(1, types.size());
                for (int count = left; count >= (others.isEmpty() ? left : 0); count--) {
                    addMixes(others, left - count, soFar.plus(Mana.of(types.get(0), count)), mixes);
                }
            }
        }

        @Override
        public boolean choice() {
            return true;
        }

        @Override
        public String describe(Printer printer) {
            return printer.number(amount) + " mana, each one of " + types.describe(printer);
        }
    }

    @SavedAs("effect.ManaEffects.Known")
    public enum Known implements ManaTypes, Checked {
        ANY_COLOR,
        CHOSEN_COLOR,
        PRODUCED;

        @Override
        public List<ManaType> in(Scope scope) {
            return switch (this) {
                case ANY_COLOR -> ManaType.COLORED;
                case CHOSEN_COLOR ->
                    Stream.of(scope.notes(Notes.COLOR).word(Notes.COLOR))
                            .filter(word -> !word.isEmpty())
                            .map(word -> Color.of(word).mana())
                            .toList();
                case PRODUCED ->
                    scope.context().causes().stream()
                            .filter(AddMana.class::isInstance)
                            .flatMap(event -> ((AddMana) event).mana().types().stream())
                            .distinct()
                            .sorted()
                            .toList();
            };
        }

        @Override
        public void check(Checker checker) {
            if (this == CHOSEN_COLOR) {
                checker.read(Notes.COLOR, Type.WORD);
            } else if (this == PRODUCED) {
                checker.event("the mana produced", AddMana.class.getSimpleName());
            }
        }

        @Override
        public String describe(Printer printer) {
            return switch (this) {
                case ANY_COLOR -> "any color";
                case CHOSEN_COLOR -> printer.referents().word(Notes.COLOR);
                case PRODUCED -> "any type that was just produced";
            };
        }
    }

    @SavedAs("effect.ManaEffects.Named")
    public record Named(List<ManaType> types) implements ManaTypes {
        @Override
        public List<ManaType> in(Scope scope) {
            return types;
        }

        @Override
        public String describe(Printer printer) {
            return English.manaTypes(types);
        }
    }

    @SavedAs("effect.ManaEffects.Producible")
    public record Producible(@Expects(Expects.Sort.OBJECTS) Selector permanents, boolean colorsOnly)
            implements ManaTypes {
        @Override
        public List<ManaType> in(Scope scope) {
            return permanents.select(scope).stream()
                    .flatMap(permanent -> scope.board().couldProduce(permanent.id()).stream())
                    .filter(type -> !colorsOnly || type != ManaType.C)
                    .distinct()
                    .sorted()
                    .toList();
        }

        @Override
        public String describe(Printer printer) {
            return "any " + (colorsOnly ? "color" : "type") + " that " + printer.a(permanents) + " could produce";
        }
    }

    @SavedAs("effect.ManaEffects.ColorsOf")
    public record ColorsOf(@Expects(Expects.Sort.OBJECTS) Selector objects) implements ManaTypes {
        @Override
        public List<ManaType> in(Scope scope) {
            return objects.select(scope).stream()
                    .flatMap(object -> ((GameObject) object).characteristics().colors().stream())
                    .map(Color::mana)
                    .distinct()
                    .sorted()
                    .toList();
        }

        @Override
        public String describe(Printer printer) {
            return "any color of " + printer.a(objects);
        }
    }

    @SavedAs("effect.ManaEffects.EitherType")
    public record EitherType(ManaTypes first, ManaTypes second) implements ManaTypes {
        @Override
        public List<ManaType> in(Scope scope) {
            return Stream.concat(first.in(scope).stream(), second.in(scope).stream())
                    .distinct()
                    .sorted()
                    .toList();
        }

        @Override
        public String describe(Printer printer) {
            return first.describe(printer) + " or " + second.describe(printer);
        }
    }

    @SavedAs("effect.ManaEffects.Identity")
    public record Identity() implements ManaTypes {
        @Override
        public List<ManaType> in(Scope scope) {
            return CommanderNodes.identity(scope.board(), scope.you()).stream()
                    .map(Color::mana)
                    .toList();
        }

        @Override
        public String describe(Printer printer) {
            return "any color in the color identity of your commanders";
        }
    }

    /** Types of mana to choose from. */
    public interface ManaTypes {
        /** In WUBRG order. */
        List<ManaType> in(Scope scope);

        /** Such as "any color". */
        String describe(Printer printer);
    }

    /** Types that a user's own code works out. */
    public static final class CustomTypes implements ManaTypes {
        private final Function<Scope, List<ManaType>> code;

        public CustomTypes(Function<Scope, List<ManaType>> code) {
            this.code = code;
        }

        @Override
        public List<ManaType> in(Scope scope) {
            return code.apply(scope);
        }

        @Override
        public String describe(Printer printer) {
            return English.CUSTOM;
        }
    }

    private ManaNodes() {}
}
