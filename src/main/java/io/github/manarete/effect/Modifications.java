package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.game.effects.EndingNodes;
import io.github.manarete.internal.game.effects.GrantNodes;
import io.github.manarete.internal.game.effects.ModificationNodes;
import io.github.manarete.internal.game.effects.OriginNodes;
import io.github.manarete.internal.game.layers.CantHave;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What continuous effects do to objects, each in its layer (613.1). */
public final class Modifications {
    private Modifications() {}

    /** A modification that is worked out for each object apart, which it refers to as {@link Selectors#noted}. */
    public static Modification perObject(String name, Modification modification) {
        return new ModificationNodes.PerObject(name, modification);
    }

    /** "And it has this ability". */
    public static Modification grantThisAbility() {
        return new ModificationNodes.GrantThis();
    }

    /** It has these abilities, in which {@link #grantor()} is the object that gives them (201.5a). */
    public static Modification grantNaming(AbilityDefinition... abilities) {
        return new GrantNodes.Naming(List.of(abilities));
    }

    /** In an ability given by {@link #grantNaming}: the object that gives it, which the text calls by name. */
    public static Selector grantor() {
        return new GrantNodes.Grantor();
    }

    /** "Loses all creature types", or those of another card type. */
    public static Modification loseSubtypes(CardType of) {
        return new ModificationNodes.LoseSubtypes(of);
    }

    /** "Gain control of", "you control enchanted creature": this player controls it (613.1b). */
    public static Modification controlGoesTo(Selector player) {
        return new ModificationNodes.Control(player);
    }

    /** "In addition to its other types", given as a type line such as {@code Land — Forest} or {@code — Swamp}. */
    public static Modification addTypes(String typeLine) {
        return new ModificationNodes.AddTypes(TypeLine.of(typeLine));
    }

    /** "Is a ...", given as a type line. Whatever the line does not mention stays. */
    public static Modification setTypes(String typeLine) {
        return new ModificationNodes.SetTypes(TypeLine.of(typeLine));
    }

    /** It loses the types of this type line and keeps the rest: "isn't a creature" (613.1d). */
    public static Modification removeTypes(String typeLine) {
        return new ModificationNodes.RemoveTypes(TypeLine.of(typeLine));
    }

    /** With no colors, it is colorless. */
    public static Modification setColors(Color... colors) {
        return new ModificationNodes.Recolor(List.of(colors), false);
    }

    /** It is these colors "in addition to its other colors" (613.1e). */
    public static Modification addColors(Color... colors) {
        return new ModificationNodes.Recolor(List.of(colors), true);
    }

    /** "Is the chosen color", in place of its other colors or in addition to them. */
    public static Modification becomeChosenColor(boolean inAddition) {
        return new ModificationNodes.OfChosen(Notes.COLOR, inAddition);
    }

    /** "Is the chosen type", in place of its other subtypes of that sort or in addition to them. */
    public static Modification becomeChosenType(boolean inAddition) {
        return new ModificationNodes.OfChosen(Notes.TYPE, inAddition);
    }

    /** It "has" or "gains" these abilities (613.1f). */
    public static Modification grant(AbilityDefinition... abilities) {
        return new ModificationNodes.Grant(List.of(abilities));
    }

    /** It "has" or "gains" these keywords, which have no cost or number: "gains flying" (613.1f). */
    public static Modification grant(String... keywords) {
        return new ModificationNodes.Grant(
                Arrays.stream(keywords).map(Abilities::keyword).toList());
    }

    /** It loses every instance of this keyword, given in lower case: "loses flying" (613.1f). */
    public static Modification loseKeyword(String keyword) {
        return new ModificationNodes.LoseAbilities(keyword);
    }

    /** It "loses all abilities" (613.1f). */
    public static Modification loseAllAbilities() {
        return new ModificationNodes.LoseAbilities(null);
    }

    /** For a characteristic-defining ability (613.4a). A null amount leaves that value as printed. */
    public static Modification defineSize(@Nullable Amount power, @Nullable Amount toughness) {
        return new ModificationNodes.Size(Layer.DEFINE_POWER, power, toughness);
    }

    /** Base power and toughness (613.4b). A null amount leaves that value alone. */
    public static Modification setSize(@Nullable Amount power, @Nullable Amount toughness) {
        return new ModificationNodes.Size(Layer.SET_POWER, power, toughness);
    }

    /** It "has base power and toughness 1/1", or other plain numbers (613.4b). */
    public static Modification setSize(int power, int toughness) {
        return setSize(Amounts.number(power), Amounts.number(toughness));
    }

    /** "Gets +N/+N" (613.4c). */
    public static Modification gets(Amount power, Amount toughness) {
        return new ModificationNodes.Size(Layer.MODIFY_POWER, power, toughness);
    }

    /** It "gets +2/+2", or other plain numbers, which may be negative (613.4c). */
    public static Modification gets(int power, int toughness) {
        return gets(Amounts.number(power), Amounts.number(toughness));
    }

    /** "Switch its power and toughness" (613.4d). */
    public static Modification switchPowerAndToughness() {
        return new ModificationNodes.Size(Layer.SWITCH_POWER, null, null);
    }

    /** It loses this keyword, given in lower case, "and can't have or gain" it (113.11). */
    public static Modification cantHave(String keyword) {
        return new CantHave(keyword);
    }

    /** "Is every nonbasic land type" (205.3i). */
    public static Modification everyNonbasicLandType() {
        return new ModificationNodes.AddTypes(new TypeLine(
                List.of(),
                List.of(),
                Subtypes.of(CardType.LAND).stream()
                        .filter(type -> !Subtypes.BASIC_LAND.contains(type))
                        .toList()));
    }

    /** Loses this very ability and no other of its keyword, as in "loses protection from black". */
    public static Modification loseAbility(AbilityDefinition ability) {
        return new ModificationNodes.LoseAbility(ability);
    }

    /** It has the creature types of these objects, in addition to its others. */
    public static Modification creatureTypesOf(Selector objects) {
        return new OriginNodes.CreatureTypesOf(objects);
    }

    /** It "loses this ability". */
    public static Modification loseThisAbility() {
        return new EndingNodes.LoseThis();
    }
}
