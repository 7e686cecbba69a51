package io.github.manarete.fact;

import java.util.ArrayList;
import java.util.List;

/** An object's characteristics (109.3). A number that it lacks, or that an ability defines, is 0 until layers apply. */
public record Characteristics(
        String name,
        ManaCost manaCost,
        List<Color> colors,
        TypeLine typeLine,
        List<AbilityDefinition> abilities,
        int power,
        int toughness,
        int loyalty,
        int defense) {
    public static final Characteristics NONE =
            new Characteristics("", ManaCost.NONE, List.of(), TypeLine.NONE, List.of(), 0, 0, 0, 0);

    public Characteristics {
        colors = List.copyOf(colors);
        abilities = List.copyOf(abilities);
    }

    public Characteristics withName(String value) {
        return new Characteristics(value, manaCost, colors, typeLine, abilities, power, toughness, loyalty, defense);
    }

    public Characteristics withManaCost(ManaCost value) {
        return new Characteristics(name, value, colors, typeLine, abilities, power, toughness, loyalty, defense);
    }

    public Characteristics withColors(List<Color> value) {
        List<Color> sorted = value.stream().distinct().sorted().toList();
        return new Characteristics(name, manaCost, sorted, typeLine, abilities, power, toughness, loyalty, defense);
    }

    public Characteristics withTypeLine(TypeLine value) {
        return new Characteristics(name, manaCost, colors, value, abilities, power, toughness, loyalty, defense);
    }

    public Characteristics withAbilities(List<AbilityDefinition> value) {
        return new Characteristics(name, manaCost, colors, typeLine, value, power, toughness, loyalty, defense);
    }

    public Characteristics plusAbilities(List<AbilityDefinition> more) {
        List<AbilityDefinition> all = new ArrayList<>(abilities);
        all.addAll(more);
        return withAbilities(all);
    }

    public Characteristics withPowerAndToughness(int newPower, int newToughness) {
        return new Characteristics(
                name, manaCost, colors, typeLine, abilities, newPower, newToughness, loyalty, defense);
    }

    public Characteristics withLoyaltyAndDefense(int newLoyalty, int newDefense) {
        return new Characteristics(
                name, manaCost, colors, typeLine, abilities, power, toughness, newLoyalty, newDefense);
    }
}
