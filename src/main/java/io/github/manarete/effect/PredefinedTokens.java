package io.github.manarete.effect;

import static io.github.manarete.effect.Abilities.activated;
import static io.github.manarete.effect.Costs.cost;
import static io.github.manarete.effect.Selectors.host;
import static io.github.manarete.effect.Selectors.self;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Attacks;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The tokens of rule 111.10. */
final class PredefinedTokens {
    private static final Effect SACRIFICE = ZoneEffects.sacrifice(self());

    private PredefinedTokens() {}

    /** One that takes more than a subtype to describe, or null. */
    static @Nullable CardDefinition named(String description) {
        Modification plusOne = Modifications.gets(1, 1);
        return switch (description.toLowerCase(Locale.ROOT)) {
            case "incubator" ->
                CardBuilder.card("Incubator Token", "", "Artifact — Incubator")
                        .line(Abilities.activated("{2}: Transform this token.", cost("{2}"), Faces.transform(self())))
                        .otherFace(
                                CardDefinition.Layout.TRANSFORM,
                                CardBuilder.card("Phyrexian Token", "", "Artifact Creature — Phyrexian"))
                        .build();
            case "junk" ->
                CardBuilder.card("Junk Token", "", "Artifact — Junk")
                        .line(Abilities.atSpeed(
                                Behavior.Speed.SORCERY,
                                Abilities.activated(
                                        "{T}, Sacrifice this token: Exile the top card of your library.",
                                        cost("{T}", SACRIFICE),
                                        ZoneEffects.exile(Selectors.topOfLibrary(Selectors.you(), Amounts.number(1))),
                                        Flow.note("junk", Selectors.those()),
                                        Lasting.establish(
                                                Spellcasting.mayPlay(
                                                        Selectors.you(),
                                                        Selectors.noted("junk"),
                                                        Filters.allOf(),
                                                        true,
                                                        Way.NORMAL),
                                                Lasting.thisTurn()))))
                        .build();
            case "walker" ->
                CardBuilder.card("Walker", "", "Creature — Zombie")
                        .colors(Color.BLACK)
                        .size(2, 2)
                        .build();
            case "cursed role" -> role("Cursed", Modifications.setSize(1, 1)).build();
            case "monster role" ->
                role("Monster", plusOne, Modifications.grant("trample")).build();
            case "royal role" ->
                role("Royal", plusOne, Modifications.grant(Protections.ward(cost("{1}"))))
                        .build();
            case "sorcerer role" ->
                role("Sorcerer", plusOne, Modifications.grant(whenItAttacks(LibraryEffects.scry(1))))
                        .build();
            case "virtuous role" -> {
                Amount enchantments = Amounts.numberOf(Selectors.all(Filters.enchantment(), Filters.youControl()));
                yield role("Virtuous", Modifications.gets(enchantments, enchantments))
                        .build();
            }
            case "wicked role" ->
                role("Wicked", plusOne)
                        .line(Abilities.triggered(
                                "When this token is put into a graveyard",
                                Events.dying(self()),
                                LifeEffects.loseLife(Selectors.opponents(), 1)))
                        .build();
            case "young hero role" ->
                role(
                                "Young Hero",
                                Modifications.grant(Abilities.conditional(
                                        Conditions.atLeast(Amounts.number(3), Amounts.toughnessOf(self())),
                                        whenItAttacks(PermanentEffects.putCounters(self(), CounterEffects.PLUS, 1)))))
                        .build();
            default -> null;
        };
    }

    /** With the card type and the abilities that its subtypes stand for. */
    static Characteristics completing(Characteristics described) {
        Characteristics token = described;
        // A creature token that merely has such a subtype has only what its effect gives it.
        for (String subtype : described.typeLine().types().contains(CardType.CREATURE)
                ? List.<String>of()
                : described.typeLine().subtypes()) {
            List<AbilityDefinition> abilities = abilities(subtype);
            if (!abilities.isEmpty()) {
                token = token.withTypeLine(token.typeLine()
                                .plus(TypeLine.of(subtype.equals("Shard") ? "Enchantment" : "Artifact")))
                        .plusAbilities(abilities.stream()
                                .map(ability -> ability.withKey(subtype + " Token/1"))
                                .toList());
            }
        }
        return token;
    }

    private static List<AbilityDefinition> abilities(String subtype) {
        Effect anyColor = ManaEffects.addMana(ManaEffects.anyColor());
        Effect draw = LibraryEffects.draw(1);
        return switch (subtype) {
            case "Treasure" -> sacrificing("{T}", "Add one mana of any color", anyColor);
            case "Gold" -> sacrificing("", "Add one mana of any color", anyColor);
            case "Food" -> sacrificing("{2}, {T}", "You gain 3 life", LifeEffects.gainLife(3));
            case "Clue" -> sacrificing("{2}", "Draw a card", draw);
            case "Shard" -> sacrificing("{2}", "Scry 1, then draw a card", LibraryEffects.scry(1), draw);
            case "Lander" ->
                sacrificing(
                        "{2}, {T}",
                        "Search your library for a basic land card",
                        Searching.searchLibrary(Filters.basic(), Filters.land()),
                        ZoneEffects.putOntoBattlefield(Searching.found(), Entering.tapped()),
                        Searching.shuffleSearched());
            case "Map" ->
                asSorcery(sacrificing(
                        "{1}, {T}",
                        "Target creature you control explores",
                        Flow.target(Filters.creature(), Filters.youControl()),
                        KeywordActions.explore(Selectors.targeted())));
            case "Mutagen" ->
                asSorcery(sacrificing(
                        "{1}, {T}",
                        "Put a +1/+1 counter on target creature",
                        Flow.target(Filters.creature()),
                        PermanentEffects.putCounters(Selectors.targeted(), CounterEffects.PLUS, 1)));
            case "Blood" ->
                List.of(activated(
                        "{1}, {T}, Discard a card, Sacrifice this token: Draw a card",
                        cost("{1}, {T}", ZoneEffects.discard(Selectors.you(), Amounts.number(1)), SACRIFICE), draw));
            case "Powerstone" -> List.of(artifactMana());
            case "Vibranium" -> List.of(Abilities.keyword("indestructible"), artifactMana());
            default -> List.of();
        };
    }

    private static List<AbilityDefinition> sacrificing(String symbols, String text, Effect... effects) {
        return List.of(activated(
                (symbols.isEmpty() ? "" : symbols + ", ") + "Sacrifice this token: " + text,
                cost(symbols, SACRIFICE),
                effects));
    }

    private static List<AbilityDefinition> asSorcery(List<AbilityDefinition> abilities) {
        return abilities.stream()
                .map(ability -> Abilities.atSpeed(Behavior.Speed.SORCERY, ability))
                .toList();
    }

    private static AbilityDefinition artifactMana() {
        return activated(
                "{T}: Add {C}",
                cost("{T}"),
                ManaEffects.spendOnlyOn(ManaEffects.addMana("C"), Filters.artifact(), Filters.allOf()));
    }

    private static CardBuilder role(String name, Modification... modifications) {
        return CardBuilder.card(name, "", "Enchantment — Aura Role")
                .line(Keywords.enchant(Selectors.all(Filters.creature())))
                .line(Abilities.continuous("Enchanted creature", host(), modifications));
    }

    private static AbilityDefinition whenItAttacks(Effect effect) {
        return Abilities.triggered("Whenever this creature attacks", Events.eventAbout(Attacks.class, self()), effect);
    }
}
