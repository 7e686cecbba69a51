package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.model.state.Labels;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** States what is printed on a card. It is immutable: each method returns a new builder. */
public final class CardBuilder {
    private final CardDefinition.Layout layout;
    private final List<Characteristics> earlierFaces;
    private final Characteristics face;
    private final int lines;
    private final List<Color> identity;

    private CardBuilder(
            CardDefinition.Layout layout,
            List<Characteristics> earlierFaces,
            Characteristics face,
            int lines,
            List<Color> identity) {
        this.layout = layout;
        this.earlierFaces = earlierFaces;
        this.face = face;
        this.lines = lines;
        this.identity = identity;
    }

    /**
     * Begins a card. Its colors are those of its mana cost.
     *
     * @param manaCost such as <code>{1}{G}</code>; empty for none
     * @param typeLine such as {@code Legendary Creature — Elf Noble}; a hyphen between spaces serves as the dash
     */
    public static CardBuilder card(String name, String manaCost, String typeLine) {
        ManaCost cost = ManaCost.of(manaCost);
        Characteristics face = Characteristics.NONE
                .withName(name)
                .withManaCost(cost)
                .withColors(cost.colors())
                .withTypeLine(TypeLine.of(typeLine));
        return new CardBuilder(CardDefinition.Layout.NORMAL, List.of(), face, 0, List.of());
    }

    /** Power and toughness; 0 for a star. */
    public CardBuilder size(int power, int toughness) {
        return with(face.withPowerAndToughness(power, toughness));
    }

    /** A planeswalker's printed loyalty (209.1). */
    public CardBuilder loyalty(int loyalty) {
        return with(face.withLoyaltyAndDefense(loyalty, 0));
    }

    /** A battle's printed defense (210.1). */
    public CardBuilder defense(int defense) {
        return with(face.withLoyaltyAndDefense(0, defense));
    }

    /** A color indicator (204). */
    public CardBuilder colors(Color... colors) {
        return with(face.withColors(List.of(colors)));
    }

    /**
     * The next line of rules text. Its abilities get the key {@code Name/N}, where N counts this face's lines from 1.
     */
    public CardBuilder line(AbilityDefinition... abilities) {
        String key = face.name() + "/" + (lines + 1);
        return new CardBuilder(
                layout,
                earlierFaces,
                face.plusAbilities(Arrays.stream(abilities)
                        .map(ability -> ability.withKey(key))
                        .toList()),
                lines + 1,
                identity);
    }

    /** The next line of rules text, such as a keyword that stands for several abilities. */
    public CardBuilder line(List<AbilityDefinition> abilities) {
        return line(abilities.toArray(AbilityDefinition[]::new));
    }

    /** The next line with its words, which become the label of each of its abilities but a keyword's. */
    public CardBuilder line(String text, AbilityDefinition... abilities) {
        return line(text, List.of(abilities));
    }

    /** The next line with its words, for a keyword that stands for several abilities. */
    public CardBuilder line(String text, List<AbilityDefinition> abilities) {
        return line(abilities.stream().map(ability -> Labels.of(ability, text)).toList());
    }

    /** The next line of rules text, which holds only plain keywords. */
    public CardBuilder keywords(String... keywords) {
        return line(Arrays.stream(keywords).map(Abilities::keyword).toArray(AbilityDefinition[]::new));
    }

    /** Adds the back face, right half or Adventure. */
    public CardBuilder otherFace(CardDefinition.Layout cardLayout, CardBuilder other) {
        return new CardBuilder(cardLayout, faces(), other.face, other.lines, identity);
    }

    /** Makes it the front face of a meld card (712.4). */
    public CardBuilder meldCard() {
        return new CardBuilder(CardDefinition.Layout.MELD, earlierFaces, face, lines, identity);
    }

    /** Its whole color identity (903.4), where its colors, mana costs and labels do not show it. */
    public CardBuilder colorIdentity(Color... colors) {
        return new CardBuilder(
                layout,
                earlierFaces,
                face,
                lines,
                Stream.of(colors).distinct().sorted().toList());
    }

    /** The finished card or token. Its name is those of its faces, joined by {@code //}. */
    public CardDefinition build() {
        return new CardDefinition(
                faces().stream().map(Characteristics::name).collect(Collectors.joining(" // ")),
                layout,
                faces(),
                identity);
    }

    private List<Characteristics> faces() {
        return Stream.concat(earlierFaces.stream(), Stream.of(face)).toList();
    }

    private CardBuilder with(Characteristics changed) {
        return new CardBuilder(layout, earlierFaces, changed, lines, identity);
    }
}
