package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Abilities.replacement;
import static io.github.manarete.effect.Amounts.thatMuch;
import static io.github.manarete.effect.Events.provided;
import static io.github.manarete.effect.Events.tappingForMana;
import static io.github.manarete.effect.Filters.anyOf;
import static io.github.manarete.effect.Filters.ofType;
import static io.github.manarete.effect.ManaEffects.anyColor;
import static io.github.manarete.effect.ManaEffects.anyTypeCouldProduce;
import static io.github.manarete.effect.ManaEffects.manaTypes;
import static io.github.manarete.effect.ManaEffects.theChosenColor;
import static io.github.manarete.effect.ManaReplacing.byLandType;
import static io.github.manarete.effect.ManaReplacing.couldProduce;
import static io.github.manarete.effect.ManaReplacing.manaBecomes;
import static io.github.manarete.effect.ManaReplacing.manaMultiplied;
import static io.github.manarete.effect.ManaReplacing.producedAny;
import static io.github.manarete.effect.Past.happenedThisTurn;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.players;

import io.github.manarete.effect.ManaEffects;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaType;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.TriggerEvent;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Replacement effects on tapping for mana (106.12b), and what permanents could produce (106.7). */
public final class ManaReplacements {
    private ManaReplacements() {}

    public static void define(Grammar g) {
        Phrase<ManaType> symbol = new Phrase<>();
        ManaType.ALL.forEach(type -> symbol.is("{" + type.name().toLowerCase(Locale.ROOT) + "}", type));
        Phrase<ManaEffects.Types> type = new Phrase<ManaEffects.Types>()
                .add("#", symbol, (d, one) -> manaTypes(one.name()))
                .is("colorless mana", manaTypes("C"))
                .is("[one] mana of a color of your choice", anyColor())
                .add("mana of the chosen color", d -> {
                    d.face().needs(Link.COLOR);
                    return theChosenColor();
                });
        Phrase<Effect> instead = new Phrase<Effect>()
                .add("# instead of any other type", type, (d, types) -> manaBecomes(types, ManaType.ALL, false))
                .add(
                        "# instead of any other type and amount",
                        type,
                        (d, types) -> manaBecomes(types, ManaType.ALL, true))
                .add("# instead of any other color", type, (d, types) -> manaBecomes(types, ManaType.COLORED, false))
                .add(
                        "# instead of # mana",
                        type,
                        g.color,
                        (d, types, color) -> manaBecomes(types, List.of(color.mana()), false))
                .add(
                        "# as much of that mana instead",
                        new Phrase<Integer>().is("twice", 2).add("# times", g.number),
                        (d, factor) -> manaMultiplied(factor));
        Phrase<EventPattern> tapped = new Phrase<EventPattern>()
                .add("# is tapped for mana", g.party, (d, lands) -> tappingForMana(players(), lands, null))
                .add(
                        "# is tapped for # mana",
                        g.party,
                        g.quantifier,
                        (d, lands, bound) -> provided(tappingForMana(players(), lands, null), bound.on(thatMuch())))
                .add(
                        "# tap* # for mana",
                        g.watchedPlayer,
                        g.party,
                        (d, who, lands) -> tappingForMana(who.known(), lands, null));
        g.rule.add("if # , it produces #", tapped, instead, (d, events, effect) -> replacement("", events, effect))
                .add(
                        "# tapped for mana produce #",
                        g.party,
                        instead,
                        (d, lands, effect) -> replacement("", tappingForMana(players(), lands, null), effect));
        Phrase<Map.Entry<String, ManaType>> pair = new Phrase<Map.Entry<String, ManaType>>()
                .add("# produce #", TypeWord.phrase(), symbol, (d, land, mana) -> Map.entry(land.singular(), mana));
        g.rule.add(
                "if tapped for mana , # instead of any other type",
                pair.joinedBy("and"),
                (d, pairs) -> replacement(
                        "",
                        tappingForMana(
                                players(),
                                all(anyOf(pairs.stream()
                                        .map(each -> ofType(each.getKey()))
                                        .toArray(Filter[]::new))),
                                null),
                        manaBecomes(
                                byLandType(
                                        pairs.stream().map(Map.Entry::getKey).toList(),
                                        pairs.stream().map(Map.Entry::getValue).toList()),
                                ManaType.ALL,
                                false)));
        production(g, symbol);
    }

    private static void production(Grammar g, Phrase<ManaType> symbol) {

        Phrase<Filter> could = new Phrase<Filter>()
                .add("could produce #", symbol, (d, mana) -> couldProduce(manaTypes(mana.name())))
                .add(
                        "could produce any type of mana # could produce",
                        g.definite,
                        (d, land) -> couldProduce(anyTypeCouldProduce(land.known())));
        g.qualifier
                .add("that #", could)
                .add("that is # or #", g.state, could, (d, first, second) -> anyOf(first, second));
        g.objectEvent.add("is tapped for mana of the chosen color", d -> {
            d.face().needs(Link.COLOR);
            ObjectEvents.tappedForMana(d);
            return TriggerEvent.ofObject(
                    provided(tappingForMana(players(), d.subject().acted(), null), producedAny(theChosenColor())));
        });
        g.playerState.add(
                "tapped # for mana this turn",
                g.party,
                (d, lands) -> happenedThisTurn(tappingForMana(d.subject().known(), lands, null)));
    }
}
