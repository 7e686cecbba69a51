package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Abilities.asEnters;
import static io.github.manarete.effect.Abilities.conditional;
import static io.github.manarete.effect.Abilities.continuous;
import static io.github.manarete.effect.Amounts.countersOn;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Conditions.allTrue;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.wordIs;
import static io.github.manarete.effect.Designating.designation;
import static io.github.manarete.effect.Flow.chooseWord;
import static io.github.manarete.effect.Levels.classLevel;
import static io.github.manarete.effect.Levels.stationSymbol;
import static io.github.manarete.effect.Levels.toSolve;
import static io.github.manarete.effect.Modifications.addTypes;
import static io.github.manarete.effect.Modifications.grant;
import static io.github.manarete.effect.Modifications.setSize;
import static io.github.manarete.effect.Sagas.chapter;
import static io.github.manarete.effect.Selectors.self;

import io.github.manarete.effect.Designating;
import io.github.manarete.effect.Levels;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.instructions.TokenPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.model.state.Labels;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The symbols of Sagas (714), levelers (711), Classes (716), Cases (719) and stations (721). */
public final class LayoutPhrases {
    private static final List<String> NUMERALS = List.of("i", "ii", "iii", "iv", "v", "vi");

    private LayoutPhrases() {}

    public static void define(Grammar g) {
        Phrase<Integer> numeral = Phrase.word(
                word -> NUMERALS.contains(word.text()) ? Integer.valueOf(NUMERALS.indexOf(word.text()) + 1) : null);
        Phrase<List<Integer>> numerals = new Phrase<List<Integer>>().add("#", numeral, (d, one) -> List.of(one));
        numerals.add("# , #", numeral, numerals, (d, first, rest) -> Stream.concat(Stream.of(first), rest.stream())
                .toList());
        Phrase<List<AbilityDefinition>> line = g.line.map((d, abilities) ->
                abilities.stream().map(ability -> Labels.of(ability, d.text())).toList());
        g.line.add("# — #", numerals, g.body, (d, chapters, effect) -> chapters.stream()
                        .map(number -> chapter(number, "", effect))
                        .toList())
                .add("# : level #", g.mana, g.number, (d, mana, level) -> {
                    d.face()
                            .governFollowing(ability ->
                                    granting(atLeast(designation(self(), Designating.LEVEL), number(level)), ability));
                    return classLevel(Cost.of(mana), level, List.of()).stream()
                            .filter(AbilityDefinition::activated)
                            .toList();
                })
                .add("to solve — # .", g.condition, (d, condition) -> List.of(toSolve(condition)))
                .add("solved — #", line, (d, abilities) -> abilities.stream()
                        .map(Levels::solved)
                        .toList())
                .add("max speed — #", line, (d, abilities) -> abilities.stream()
                        .map(Levels::maxSpeed)
                        .toList())
                .add("# + ¦ #", g.number, line, LayoutPhrases::station);
        Phrase<String> anchor = Phrase.word(word -> word.capitalized() ? word.written() : null);
        Phrase<Map.Entry<String, List<AbilityDefinition>>> anchored = new Phrase<
                        Map.Entry<String, List<AbilityDefinition>>>()
                .add("• # — #", anchor, g.line.later(), (d, word, words) -> Map.entry(word, words.in(d.afresh())));
        g.line.add(
                "as # enters , choose # . # #",
                g.self,
                anchor.joinedBy("or"),
                anchored,
                anchored,
                LayoutPhrases::anchors);
        Phrase<int[]> levels = new Phrase<int[]>()
                .add("# +", g.number, (d, least) -> new int[] {least, Integer.MAX_VALUE})
                .add("#", Phrase.figures("\\d{1,3}-\\d{1,3}", text -> Stream.of(text.split("-"))
                        .mapToInt(Integer::parseInt)
                        .toArray()));
        g.line.add("level # #", levels, TokenPhrases.size(), (d, range, size) -> {
            Amount level = countersOn(self(), "level");
            Condition within = allTrue(atLeast(level, number(range[0])), atLeast(number(range[1]), level));
            d.face().governFollowing(ability -> granting(within, ability));
            return List.of(conditional(within, continuous("", self(), setSize(size.power(), size.toughness()))));
        });
    }

    /** The last station symbol of a card that has a power and toughness also makes it a creature (721.2b). */
    private static List<AbilityDefinition> station(Discourse d, int least, List<AbilityDefinition> abilities) {
        Condition charged = atLeast(countersOn(self(), "charge"), number(least));
        d.face().governFollowing(ability -> granting(charged, ability));
        List<String> all = d.face().paragraphs();
        Characteristics printed = d.face().printed();
        boolean creature = printed.toughness() > 0
                && all.subList(all.indexOf(d.text()) + 1, all.size()).stream().noneMatch(text -> text.contains("¦"));
        return List.of(
                creature
                        ? stationSymbol(
                                least, abilities, addTypes("Creature"), setSize(printed.power(), printed.toughness()))
                        : stationSymbol(least, abilities));
    }

    private static AbilityDefinition granting(Condition condition, AbilityDefinition ability) {
        return conditional(condition, continuous(ability.text(), self(), grant(ability)))
                .withKey(ability.key());
    }

    /** The permanent has the abilities of the anchor word that was chosen (614.12c). */
    private static List<AbilityDefinition> anchors(
            Discourse d,
            Mention self,
            List<String> words,
            Map.Entry<String, List<AbilityDefinition>> first,
            Map.Entry<String, List<AbilityDefinition>> second) {
        Misreading.unless(
                words.equals(List.of(first.getKey(), second.getKey())), "the anchor words are not those on offer");
        return Stream.concat(
                        Stream.of(asEnters("", chooseWord("anchor", words))),
                        Stream.of(first, second).flatMap(mode -> mode.getValue().stream()
                                .map(ability -> granting(
                                        wordIs("anchor", mode.getKey()),
                                        Labels.of(ability, d.text())
                                                .withKey(d.face().printed().name() + "/" + mode.getKey())))))
                .toList();
    }
}
