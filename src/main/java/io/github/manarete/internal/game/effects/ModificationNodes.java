package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.game.engine.PrintedAbility;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.game.layers.GivesTypes;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.ModificationNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.KnownSubtypes;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What continuous effects do to objects. */
public final class ModificationNodes {
    @SavedAs("effect.Modifications.Control")
    public record Control(@Expects(Expects.Sort.PLAYERS) Selector player) implements ModificationNode {
        @Override
        public Layer layer() {
            return Layer.CONTROL;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            // Nothing comes under the control of a player who has left the game (800.4a, 800.4b).
            return player.select(scope).stream()
                    .filter(scope.board()::exists)
                    .findFirst()
                    .map(controller -> object.withController(controller.id()))
                    .orElse(object);
        }

        @Override
        public Modification lockedIn(Scope scope) {
            return new Control(
                    new These(player.select(scope).stream().map(Entity::id).toList()));
        }

        @Override
        public String describe(Printer printer) {
            return "is controlled by " + printer.a(player);
        }
    }

    /** A change to the type line, after which no subtype is left without its card type (205.3d). */
    public interface OfTypes extends ModificationNode {
        TypeLine change(TypeLine line, KnownSubtypes known);

        @Override
        default Layer layer() {
            return Layer.TYPE;
        }

        @Override
        default GameObject apply(GameObject object, Scope scope) {
            return object.with(object.characteristics()
                    .withTypeLine(changed(object.characteristics().typeLine(), KnownSubtypes.in(scope.board()))));
        }

        /** After the change, and without the subtypes of card types that it lacks (205.3d). */
        default TypeLine changed(TypeLine before, KnownSubtypes known) {
            return fitting(change(before, known), known);
        }

        static TypeLine fitting(TypeLine line, KnownSubtypes known) {
            return line.keepSubtypes(subtype -> line.types().stream().anyMatch(type -> known.belongsTo(subtype, type)));
        }
    }

    @SavedAs("effect.Modifications.AddTypes")
    public record AddTypes(TypeLine more) implements OfTypes, GivesTypes, EarlyLayers {
        @Override
        public TypeLine given() {
            return more;
        }

        @Override
        public boolean onlyAdds() {
            return true;
        }

        @Override
        public TypeLine change(TypeLine line, KnownSubtypes known) {
            return line.plus(new TypeLine(more.supertypes(), more.types(), known.widened(more.subtypes())));
        }

        @Override
        public String describe(Printer printer) {
            return "is " + English.aThingOf(more) + " in addition to its other types";
        }
    }

    @SavedAs("effect.Modifications.RemoveTypes")
    public record RemoveTypes(TypeLine fewer) implements OfTypes {
        @Override
        public TypeLine change(TypeLine line, KnownSubtypes known) {
            return new TypeLine(
                    line.supertypes().stream()
                            .filter(type -> !fewer.supertypes().contains(type))
                            .toList(),
                    line.types().stream()
                            .filter(type -> !fewer.types().contains(type))
                            .toList(),
                    line.subtypes().stream()
                            .filter(type -> !fewer.subtypes().contains(type))
                            .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "is no longer " + English.aThingOf(fewer);
        }
    }

    /** New card types replace the old, and new subtypes replace those of their own sort (205.1a). */
    @SavedAs("effect.Modifications.SetTypes")
    public record SetTypes(TypeLine now) implements OfTypes, GivesTypes, EarlyLayers {
        @Override
        public TypeLine given() {
            return now;
        }

        @Override
        public TypeLine change(TypeLine line, KnownSubtypes known) {
            TypeLine kept = line.keepSubtypes(
                    old -> now.subtypes().stream().noneMatch(subtype -> known.sameSort(old, subtype)));
            return new TypeLine(kept.supertypes(), now.types().isEmpty() ? kept.types() : List.of(), kept.subtypes())
                    .plus(now);
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            GameObject changed = OfTypes.super.apply(object, scope);
            // A land set to a basic land type loses the abilities of its text (305.7); granted ones come in layer 6.
            boolean basicLandType = changed.land() && !Collections.disjoint(now.subtypes(), Subtypes.BASIC_LAND);
            return basicLandType ? changed.with(changed.characteristics().withAbilities(List.of())) : changed;
        }

        @Override
        public String describe(Printer printer) {
            return "is " + English.aThingOf(now) + " in place of its other such types";
        }
    }

    /** A modification that takes a color or type from what was chosen for its source. */
    @SavedAs("effect.Modifications.OfChosen")
    public record OfChosen(String note, boolean inAddition) implements ModificationNode, Checked {
        @Override
        public boolean onlyAdds() {
            return inAddition;
        }

        @Override
        public Layer layer() {
            return note.equals(Notes.COLOR) ? Layer.COLOR : Layer.TYPE;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return lockedIn(scope).apply(object, scope);
        }

        @Override
        public Modification lockedIn(Scope scope) {
            String word = scope.notes(note).word(note);
            if (note.equals(Notes.COLOR)) {
                return word.isEmpty() ? new Recolor(List.of(), true) : new Recolor(List.of(Color.of(word)), inAddition);
            }
            return inAddition || word.isEmpty()
                    ? new AddTypes(TypeLine.of("— " + word))
                    : new SetTypes(TypeLine.of("— " + word));
        }

        @Override
        public void check(Checker checker) {
            checker.read(note, Type.WORD);
        }

        @Override
        public String describe(Printer printer) {
            return "is of " + printer.referents().word(note) + (inAddition ? " as well" : " only");
        }
    }

    @SavedAs("effect.Modifications.Recolor")
    public record Recolor(List<Color> colors, boolean inAddition) implements ModificationNode, EarlyLayers {
        @Override
        public boolean onlyAdds() {
            return inAddition;
        }

        @Override
        public Layer layer() {
            return Layer.COLOR;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            Characteristics now = object.characteristics();
            return object.with(now.withColors(
                    inAddition
                            ? Stream.concat(now.colors().stream(), colors.stream())
                                    .toList()
                            : colors));
        }

        @Override
        public String describe(Printer printer) {
            return "is " + English.colors(colors)
                    + (inAddition ? " in addition to its other colors" : English.when(!colors.isEmpty(), " only"));
        }
    }

    @SavedAs("effect.Modifications.Grant")
    public record Grant(List<AbilityDefinition> abilities) implements ModificationNode, EarlyLayers {
        @Override
        public boolean onlyAdds() {
            return true;
        }

        @Override
        public Layer layer() {
            return Layer.ABILITY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return object.with(object.characteristics().plusAbilities(abilities));
        }

        @Override
        public String describe(Printer printer) {
            return "has "
                    + (abilities.isEmpty()
                            ? "no more abilities"
                            : English.and(abilities.stream()
                                    .map(ability -> printer.quoted(ability, "object"))
                                    .toList()));
        }
    }

    @SavedAs("effect.Modifications.LoseAbilities")
    public record LoseAbilities(@Nullable String keyword) implements ModificationNode, EarlyLayers {
        @Override
        public Layer layer() {
            return Layer.ABILITY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return object.with(object.characteristics()
                    .withAbilities(object.abilities().stream()
                            .filter(ability ->
                                    keyword != null && !ability.keyword().equals(keyword))
                            .toList()));
        }

        @Override
        public String describe(Printer printer) {
            return "loses " + (keyword == null ? "every ability" : keyword);
        }
    }

    /** Losing "protection from black" leaves any other protection. */
    @SavedAs("effect.Modifications.LoseAbility")
    public record LoseAbility(AbilityDefinition ability) implements ModificationNode {
        @Override
        public Layer layer() {
            return Layer.ABILITY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return object.with(object.characteristics()
                    .withAbilities(object.abilities().stream()
                            .filter(own -> !CharacteristicNodes.isSameKeywordAbility(own, ability))
                            .toList()));
        }

        @Override
        public String describe(Printer printer) {
            return "loses " + printer.quoted(ability, "object");
        }
    }

    /** A null amount leaves that value alone. */
    @SavedAs("effect.Modifications.Size")
    public record Size(
            Layer layer, @Nullable Amount power, @Nullable Amount toughness) implements ModificationNode, EarlyLayers {
        @Override
        public GameObject apply(GameObject object, Scope scope) {
            if (layer == Layer.SWITCH_POWER) {
                return object.with(object.characteristics()
                        .withPowerAndToughness(/* newPower= */ object.toughness(), /* newToughness= */ object.power()));
            }
            return object.with(object.characteristics()
                    .withPowerAndToughness(
                            changed(object.power(), power, scope), changed(object.toughness(), toughness, scope)));
        }

        private int changed(int old, @Nullable Amount amount, Scope scope) {
            return amount == null ? old : Saturating.plus(layer == Layer.MODIFY_POWER ? old : 0, amount.value(scope));
        }

        @Override
        public Modification lockedIn(Scope scope) {
            return new Size(
                    layer,
                    power == null ? null : new Amount.Fixed(power.value(scope)),
                    toughness == null ? null : new Amount.Fixed(toughness.value(scope)));
        }

        @Override
        public String describe(Printer printer) {
            if (layer == Layer.SWITCH_POWER) {
                return "has its power and toughness switched";
            }
            if (layer == Layer.MODIFY_POWER) {
                return "gets " + signed(power, printer) + "/" + signed(toughness, printer);
            }
            String verb = layer == Layer.DEFINE_POWER ? "has " : "has base ";
            if (power == null || toughness == null) {
                return power != null
                        ? verb + "power " + printer.number(power)
                        : toughness != null ? verb + "toughness " + printer.number(toughness) : "keeps its size";
            }
            return verb + "power and toughness "
                    + (power.equals(toughness) && printer.amount(power).contains(" ")
                            ? "each " + printer.number(power)
                            : printer.number(power) + "/" + printer.number(toughness));
        }

        private static String signed(@Nullable Amount amount, Printer printer) {
            String number = amount == null ? "0" : printer.number(amount);
            return English.when(!number.startsWith("-"), "+") + number;
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(power) && EarlyLayers.suffice(toughness);
        }
    }

    @SavedAs("effect.Modifications.PerObject")
    public record PerObject(@VariableName String name, Modification modification) implements ModificationNode, Checked {
        @Override
        public boolean onlyAdds() {
            return modification.onlyAdds();
        }

        @Override
        public Layer layer() {
            return modification.layer();
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return modification.apply(
                    object,
                    new Scope(scope.board(), scope.context().with(new Note.Things(name, List.of(object.id())))));
        }

        @Override
        public void check(Checker checker) {
            checker.with(name, Type.OBJECT, modification);
        }

        @Override
        public String describe(Printer printer) {
            return printer.referents()
                    .trying(
                            name,
                            one -> printer.change(modification)
                                    + English.when(!one.equals(NounPhrase.it()), ", it being " + one.a()));
        }
    }

    @SavedAs("effect.Modifications.GrantThis")
    public record GrantThis() implements ModificationNode {
        @Override
        public boolean onlyAdds() {
            return true;
        }

        @Override
        public Layer layer() {
            return Layer.ABILITY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return lockedIn(scope).apply(object, scope);
        }

        @Override
        public Modification lockedIn(Scope scope) {
            return new Grant(scope.context().source().everyAbility().stream()
                    .filter(ability -> PrintedAbility.idOf(scope.context().source(), ability)
                            .equals(scope.context().ability()))
                    .map(Ability::definition)
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "has the ability that is doing this";
        }
    }

    @SavedAs("effect.Modifications.LoseSubtypes")
    public record LoseSubtypes(CardType of) implements OfTypes {
        @Override
        public TypeLine change(TypeLine line, KnownSubtypes known) {
            return line.keepSubtypes(subtype -> !known.belongsTo(subtype, of));
        }

        @Override
        public String describe(Printer printer) {
            return "loses every " + English.word(of) + " type";
        }
    }

    private ModificationNodes() {}
}
