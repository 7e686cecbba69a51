package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Abilities.keyword;
import static io.github.manarete.effect.AdditionalCostKeywords.affinity;
import static io.github.manarete.effect.Amounts.notedNumber;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.thereIs;
import static io.github.manarete.effect.EnteringKeywords.bloodthirstX;
import static io.github.manarete.effect.EnteringKeywords.devour;
import static io.github.manarete.effect.EnteringKeywords.devoured;
import static io.github.manarete.effect.EnteringKeywords.modular;
import static io.github.manarete.effect.EnteringKeywords.sunburstNumber;
import static io.github.manarete.effect.ExileKeywords.hideaway;
import static io.github.manarete.effect.Filters.allOf;
import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Filters.anyOf;
import static io.github.manarete.effect.Filters.artifact;
import static io.github.manarete.effect.Filters.basic;
import static io.github.manarete.effect.Filters.colorless;
import static io.github.manarete.effect.Filters.land;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Keywords.enchant;
import static io.github.manarete.effect.Keywords.equip;
import static io.github.manarete.effect.Keywords.typecycling;
import static io.github.manarete.effect.Protections.hexproofFrom;
import static io.github.manarete.effect.Protections.protectionFrom;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Selectors.only;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.TriggeredKeywords.backup;
import static io.github.manarete.effect.TriggeredKeywords.champion;
import static io.github.manarete.effect.TriggeredKeywords.pairedWith;

import io.github.manarete.effect.EnteringKeywords;
import io.github.manarete.effect.Filters;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Face;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.instructions.CostPhrases;
import io.github.manarete.internal.cards.text.parse.DefinedPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Paragraph;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Worded;
import io.github.manarete.internal.cards.text.terms.Lexicon;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import io.github.manarete.internal.model.state.Labels;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Keyword abilities of permanents (702), and abilities in quotation marks. */
public final class KeywordPhrases {
    private KeywordPhrases() {}

    /** A keyword's cost: mana, or anything after a dash. */
    static Phrase<Cost> cost(Grammar g) {
        Phrase<Cost> any = CostPhrases.announced(g);
        return new Phrase<Cost>()
                .add("#", any.having(words -> words.stream().allMatch(word -> word.startsWith("{"))))
                .add("— # [.]", any)
                .later()
                .map((d, words) -> {
                    Cost cost = words.in(d.afresh());
                    Misreading.unless(
                            cost.mana().variables() == 0 || !d.quantities().definesX(),
                            "the text, and no player, says what X is");
                    return cost;
                });
    }

    public static void define(Grammar g) {
        Phrase<List<AbilityDefinition>> k = g.keyword;
        k.add(
                "#",
                DefinedPhrases.keyword(),
                (d, keyword) -> keyword.on(new TypeLine(List.of(), d.face().types(), List.of())));
        numbered(g);
        costed(g);
        qualities(g);
        Phrase<List<AbilityDefinition>> list = new Phrase<>();
        list.add("#", k).add("# (,|;) #", k, list, (d, first, rest) -> Stream.concat(first.stream(), rest.stream())
                .toList());
        g.line.add("#", list)
                .add("# can be your commander .", g.self, (d, self) -> List.of(keyword("can be your commander")))
                .add(
                        "a deck can have any number of cards named # .",
                        Lexicon.ownName(),
                        (d, name) -> List.of(keyword("any number in a deck")));
        g.quotation.add(
                "#", Phrase.word(word -> word.quotation() ? word.written() : null), (d, text) -> quoted(g, d, text));
        g.granted.add(
                "#",
                new Phrase<List<AbilityDefinition>>()
                        .add("#", k)
                        .add("#", g.quotation)
                        .oneOrJoinedBy("and"),
                (d, all) -> all.stream().flatMap(List::stream).toList());
    }

    private static List<AbilityDefinition> quoted(Grammar g, Discourse d, String quotation) {
        String inner = quotation.substring(1, quotation.length() - 1).replaceAll(",$", "");
        Face face = new Face(Characteristics.NONE, List.of(inner), d.face().defined());
        List<AbilityDefinition> abilities = new Paragraph(face, inner)
                .as(g.line)
                .or(() -> new Paragraph(face, inner + ".").as(g.line))
                .orElseThrow(() -> new Misreading("the ability in quotation marks is not understood"));
        Misreading.unless(!face.hasLinks(), "the ability in quotation marks refers to another");
        return abilities.stream()
                .map(ability ->
                        Labels.of(ability, inner).withKey(d.face().printed().name() + "/\"" + inner.hashCode()))
                .toList();
    }

    private static void numbered(Grammar g) {

        g.keyword
                .is("bloodthirst x", List.of(bloodthirstX()))
                .is("modular — sunburst", modular(sunburstNumber()))
                .add("hideaway #", g.number, (d, count) -> {
                    d.face().provides(Link.EXILED);
                    return List.of(hideaway(count));
                })
                .add("backup #", g.number, (d, count) -> List.of(backup(count, below(g, d))));
        g.keyword.add(
                "devour # #", TypeWord.phrase(), g.number, (d, type, count) -> List.of(devour(count, type.filter())));
        g.each.add(
                "# it devoured",
                TypeWord.phrase(),
                (d, type) -> type.singular().equals("creature")
                        ? notedNumber(EnteringKeywords.DEVOURED)
                        : numberOf(only(devoured(), type.filter())));
        g.simpleCondition.is("it devoured a creature", atLeast(notedNumber(EnteringKeywords.DEVOURED), number(1)));
    }

    /** The abilities that are printed below this paragraph. */
    private static List<AbilityDefinition> below(Grammar g, Discourse d) {
        List<String> all = d.face().paragraphs();
        return all.subList(all.indexOf(d.text()) + 1, all.size()).stream()
                .flatMap(text -> quoted(g, d, '"' + text + '"').stream())
                .toList();
    }

    private static void costed(Grammar g) {
        Phrase<Cost> cost = cost(g);

        Phrase<Filter> cycled = new Phrase<Filter>()
                .is("basic landcycling", allOf(basic(), land()))
                .is("artifact landcycling", allOf(artifact(), land()))
                .add(
                        "#",
                        Phrase.definedWord((defined, word) -> word.text().endsWith("cycling")
                                ? defined.glossary()
                                        .subtypes()
                                        .named(word.text()
                                                .substring(0, word.text().length() - "cycling".length()))
                                        .map(Filters::ofType)
                                        .orElse(null)
                                : null));
        g.keyword
                .add(
                        "# #",
                        cycled.worded(),
                        cost,
                        (d, type, price) -> List.of(typecycling(type.text(), type.value(), price)))
                .add("equip # #", g.description, cost, (d, kind, price) -> {
                    Misreading.unless(!kind.nouns().contains(Noun.PLANESWALKER), "it equips no creature");
                    return List.of(equip(price, kind.filter()));
                });
        g.line.add("# . # .", g.keyword, g.restriction, (d, abilities, limit) -> abilities.stream()
                .map(ability -> Misreading.ifRejected(() -> limit.apply(ability)))
                .toList());
    }

    private static void qualities(Grammar g) {
        Phrase<Filter> quality = new Phrase<Filter>()
                .add("#", g.adjective)
                .is("everything", allOf())
                .is("(all colors|each color)", non(colorless()))
                .add("#", g.description, (d, kind) -> kind.of(Zone.STACK) ? among(kind.selector()) : kind.filter())
                .add(
                        "#",
                        TypeWord.phrase().oneOrJoinedBy("and"),
                        (d, types) -> anyOf(types.stream().map(TypeWord::filter).toArray(Filter[]::new)));
        Phrase<List<Worded<Filter>>> from =
                new Phrase<Worded<Filter>>().add("from #", quality.worded()).oneOrJoinedBy("and");
        Phrase<Selector> host = new Phrase<Selector>()
                .is("player", players())
                .is("opponent", opponents())
                .add("#", g.description, (d, kind) -> {
                    Misreading.unless(kind.of(Zone.BATTLEFIELD), "it is no permanent");
                    return kind.selector();
                });
        g.keyword
                .add("protection #", from, (d, all) -> all.stream()
                        .map(one -> protectionFrom(one.text(), one.value()))
                        .toList())
                .add("hexproof #", from, (d, all) -> all.stream()
                        .map(one -> hexproofFrom(one.text(), one.value()))
                        .toList())
                .add("enchant #", host, (d, legal) -> List.of(enchant(legal)))
                .add("champion (a|an) #", g.description, (d, kind) -> champion(kind.filter()))
                .add("affinity for #", g.description, (d, kind) -> List.of(affinity(kind.filter())));
        g.simpleCondition.add("# is paired with another creature", g.self, (d, self) -> thereIs(pairedWith(self())));
        g.definite.add("(both creatures|each of those creatures)", d -> {
            Misreading.unless(d.text().contains("is paired"), "there is no pair");
            return Mention.of(both(self(), pairedWith(self())), Mention.Role.GROUP, true, Set.of(Noun.CREATURE));
        });
    }
}
