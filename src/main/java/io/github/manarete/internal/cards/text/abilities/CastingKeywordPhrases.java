package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.AdditionalCostKeywords.gift;
import static io.github.manarete.effect.AdditionalCostKeywords.kicker;
import static io.github.manarete.effect.AdditionalCostKeywords.offering;
import static io.github.manarete.effect.AdditionalCostKeywords.splice;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.CastingKeywords.cleave;
import static io.github.manarete.effect.CastingKeywords.flashback;
import static io.github.manarete.effect.CastingKeywords.overload;
import static io.github.manarete.effect.CastingKeywords.prototype;
import static io.github.manarete.effect.Costs.cost;
import static io.github.manarete.effect.Costs.payManaCostOf;
import static io.github.manarete.effect.Entering.tapped;
import static io.github.manarete.effect.Events.eventAbout;
import static io.github.manarete.effect.Filters.anyOf;
import static io.github.manarete.effect.Filters.castWith;
import static io.github.manarete.effect.Filters.withKeyword;
import static io.github.manarete.effect.Lasting.untilEndOfTurn;
import static io.github.manarete.effect.LibraryEffects.draw;
import static io.github.manarete.effect.Modifications.grant;
import static io.github.manarete.effect.Past.happenedThisTurn;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.spells;
import static io.github.manarete.effect.Selectors.you;
import static io.github.manarete.effect.TurnEffects.extraTurns;

import io.github.manarete.effect.CastingKeywords;
import io.github.manarete.effect.Tokens;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.instructions.TokenPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Paragraph;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import java.util.List;
import java.util.function.UnaryOperator;

/** Keyword abilities about casting (702). */
public final class CastingKeywordPhrases {
    private CastingKeywordPhrases() {}

    public static void define(Grammar g) {
        Phrase<Cost> cost = KeywordPhrases.cost(g).map((d, price) -> {
            if (price.mana().variables() > 0) {
                d.face().provides(Link.X);
            }
            return price;
        });

        Phrase<Effect> gift = new Phrase<Effect>()
                .is("a card", draw(1))
                .is("a food", Tokens.create(1, "Food"))
                .is("a treasure", Tokens.create(1, "Treasure"))
                .is("a tapped fish", Tokens.create(1, "1/1 blue Fish creature", tapped()))
                .is("an octopus", Tokens.create(1, "8/8 blue Octopus creature"))
                .is("an extra turn", extraTurns(you(), number(1)));
        g.keyword
                .add(
                        "kicker # and/or #",
                        g.mana,
                        g.mana,
                        (d, first, second) -> List.of(kicker(Cost.of(first)), kicker(Cost.of(second))))
                .add(
                        "prototype # — #",
                        g.mana,
                        TokenPhrases.size(),
                        (d, mana, size) -> List.of(prototype(
                                mana,
                                ((Amount.Fixed) size.power()).number(),
                                ((Amount.Fixed) size.toughness()).number())))
                .add("gift #", gift, (d, given) -> gift(given, !d.face().instantOrSorcery()))
                .add(
                        "overload #",
                        cost,
                        (d, price) -> overload(price, reworded(g, d, text -> text.replace("Target ", "Each ")
                                .replace("target ", "each "))))
                .add(
                        "cleave #",
                        cost,
                        (d, price) -> cleave(price, reworded(g, d, text -> text.replaceAll(" ?\\[[^]]*]", ""))));
        g.keyword
                .is("mayhem", List.of(CastingKeywords.mayhem()))
                .add("# offering", TypeWord.phrase(), (d, type) -> List.of(offering(type.filter())))
                .add(
                        "splice onto # #",
                        TypeWord.phrase().oneOrJoinedBy("or"),
                        KeywordPhrases.cost(g),
                        (d, types, price) -> List.of(splice(
                                anyOf(types.stream().map(TypeWord::filter).toArray(Filter[]::new)), price)));
        references(g);
    }

    private static void references(Grammar g) {

        Phrase<String> named = Phrase.of(
                "flashback|cycling|morph|kicker|madness|suspend|foretell|disturb|ward|modular|toxic|crew|equip|unearth|mutate|cumulative upkeep");
        g.simpleCondition.is(
                "a spell was warped this turn", happenedThisTurn(eventAbout(Cast.class, spells(castWith("warp")))));
        g.qualifier.add("with [a] # [ability|abilities]", named, (d, keyword) -> withKeyword(keyword));
        g.objectAction.add(
                "gain* flashback until end of turn . the flashback cost is equal to (its|that card 's) mana cost",
                d -> untilEndOfTurn(d.subject().acted(), grant(flashback(cost(payManaCostOf(self()))))));
    }

    /** The spell's instructions with their words changed (612). */
    private static Effect reworded(Grammar g, Discourse d, UnaryOperator<String> change) {
        return new Paragraph(d.face(), change.apply(d.face().spellText()))
                .as(SpellText.phrase(g))
                .orElseThrow(() -> new Misreading("the changed text is not understood"));
    }
}
