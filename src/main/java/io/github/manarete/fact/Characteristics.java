package io.github.manarete.fact;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An object's characteristics (109.3). A number that it lacks, or that an ability defines, is 0 until layers apply.
 *
 * @param name its name (201); empty if it has none
 * @param manaCost its mana cost (202)
 * @param colors its colors (105.2); none if it is colorless
 * @param typeLine its supertypes, card types and subtypes (205)
 * @param abilities its abilities, whether or not they function in its zone (113)
 * @param power its power (208.1)
 * @param toughness its toughness (208.1)
 * @param loyalty its printed loyalty (209.1), not the counters on it
 * @param defense its printed defense (210.1), not the counters on it
 * @param alternatives the other sets of characteristics that are among its copiable values
 */
public record Characteristics(
        String name,
        ManaCost manaCost,
        List<Color> colors,
        TypeLine typeLine,
        List<AbilityDefinition> abilities,
        int power,
        int toughness,
        int loyalty,
        int defense,
        Alternatives alternatives) {
    /** No characteristics at all. */
    public static final Characteristics NONE = new Characteristics(
            "",
            ManaCost.NONE,
            List.of(),
            TypeLine.NONE,
            List.of(),
            0,
            0,
            0,
            0,
            new Alternatives(CardDefinition.Layout.NORMAL, List.of()));

    /**
     * The two doors of a Room (709.5b), the bottom half of a flip card, an Adventure (715.2b) or a prepare spell
     * (722.2b).
     *
     * @param layout which of those they are
     * @param parts the characteristics of each; none for an ordinary object
     */
    public record Alternatives(CardDefinition.Layout layout, List<Characteristics> parts) {
        public Alternatives {
            parts = List.copyOf(parts);
        }
    }

    public Characteristics {
        colors = List.copyOf(colors);
        abilities = List.copyOf(abilities);
    }

    /** The halves of a split card taken together (709.4). */
    public static Characteristics combined(List<Characteristics> halves) {
        Characteristics whole =
                NONE.withName(halves.stream().map(Characteristics::name).collect(Collectors.joining(" // ")));
        for (Characteristics half : halves) {
            whole = whole.withManaCost(whole.manaCost.plus(half.manaCost))
                    .withColors(Stream.concat(whole.colors.stream(), half.colors.stream())
                            .toList())
                    .withTypeLine(whole.typeLine.plus(half.typeLine))
                    .plusAbilities(half.abilities);
        }
        return whole;
    }

    /** What its {@link #parts} are. */
    public CardDefinition.Layout layout() {
        return alternatives.layout;
    }

    /** Its alternative sets of characteristics. */
    public List<Characteristics> parts() {
        return alternatives.parts;
    }

    /** The same, with another name. */
    public Characteristics withName(String value) {
        return new Characteristics(
                value, manaCost, colors, typeLine, abilities, power, toughness, loyalty, defense, alternatives);
    }

    /** The same, with another mana cost. The colors stay as they are. */
    public Characteristics withManaCost(ManaCost value) {
        return new Characteristics(
                name, value, colors, typeLine, abilities, power, toughness, loyalty, defense, alternatives);
    }

    /** The same, with just these colors. */
    public Characteristics withColors(List<Color> value) {
        List<Color> sorted = value.stream().distinct().sorted().toList();
        return new Characteristics(
                name, manaCost, sorted, typeLine, abilities, power, toughness, loyalty, defense, alternatives);
    }

    /** The same, with just these types. */
    public Characteristics withTypeLine(TypeLine value) {
        return new Characteristics(
                name, manaCost, colors, value, abilities, power, toughness, loyalty, defense, alternatives);
    }

    /** The same, with just these abilities. */
    public Characteristics withAbilities(List<AbilityDefinition> value) {
        return new Characteristics(
                name, manaCost, colors, typeLine, value, power, toughness, loyalty, defense, alternatives);
    }

    /** The same, with these abilities after its own. */
    public Characteristics plusAbilities(List<AbilityDefinition> more) {
        if (abilities.isEmpty()) {
            return withAbilities(more);
        }
        List<AbilityDefinition> all = new ArrayList<>(abilities);
        all.addAll(more);
        return withAbilities(all);
    }

    /** The same, with another power and toughness. */
    public Characteristics withPowerAndToughness(int newPower, int newToughness) {
        return new Characteristics(
                name, manaCost, colors, typeLine, abilities, newPower, newToughness, loyalty, defense, alternatives);
    }

    /** The same, with another loyalty and defense. */
    public Characteristics withLoyaltyAndDefense(int newLoyalty, int newDefense) {
        return new Characteristics(
                name, manaCost, colors, typeLine, abilities, power, toughness, newLoyalty, newDefense, alternatives);
    }

    /** The same, with these as its alternative sets of characteristics. */
    public Characteristics withAlternatives(CardDefinition.Layout layout, List<Characteristics> parts) {
        return new Characteristics(
                name,
                manaCost,
                colors,
                typeLine,
                abilities,
                power,
                toughness,
                loyalty,
                defense,
                new Alternatives(layout, parts));
    }
}
