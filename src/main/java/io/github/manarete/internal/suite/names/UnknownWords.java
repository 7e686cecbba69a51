package io.github.manarete.internal.suite.names;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Counters;
import io.github.manarete.internal.cards.catalogue.TokenText;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.suite.model.Doubt;
import io.github.manarete.internal.suite.model.Expectation;
import io.github.manarete.internal.suite.model.Given;
import io.github.manarete.internal.suite.model.GivenEntry;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.Tally;
import io.github.manarete.internal.suite.model.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the kinds of counter, the keywords of tokens and the rule numbers in a scenario that mean nothing. */
public final class UnknownWords {
    private final Scenario scenario;
    private final List<CardDefinition> cards;
    private final Rulebook rulebook;

    /** {@code cards} are those that the scenario is given. */
    public UnknownWords(Scenario scenario, List<CardDefinition> cards, Rulebook rulebook) {
        this.scenario = scenario;
        this.cards = cards;
        this.rulebook = rulebook;
    }

    /** {@code seen} has the kinds of counter that came up in the game, which include those that were given. */
    public List<Doubt> doubts(Set<String> seen) {
        List<Doubt> doubts = new ArrayList<>();
        scenario.citations().stream()
                .filter(number -> !isRule(number.text()))
                .forEach(number -> doubts.add(Doubt.warning(
                        number.line(),
                        "there is no rule " + number,
                        "Look its number up in the Comprehensive Rules.")));
        scenario.given().entries().stream()
                .filter(entry -> entry.kind() == GivenEntry.Kind.TOKEN)
                .forEach(entry -> doubts.addAll(keywordsOf(entry.name())));
        Set<String> known = new HashSet<>(seen);
        givenCounters().filter(kind -> !isCounter(kind)).forEach(kind -> {
            known.add(Fragments.plain(kind.text()));
            doubts.add(Doubt.warning(kind.line(), unknownCounter(kind) + ", so these do nothing", hint(kind)));
        });
        expectedCounters()
                .filter(kind -> !known.contains(Fragments.plain(kind.text())) && !isCounter(kind))
                .forEach(kind -> doubts.add(
                        Doubt.error(kind.line(), unknownCounter(kind) + ", so this checks nothing", hint(kind))));
        return doubts;
    }

    private List<Doubt> keywordsOf(Name token) {
        Glossary glossary = glossary();
        return TokenText.parse(token.text(), glossary).stream()
                .flatMap(card -> card.faces().get(0).abilities().stream())
                .map(AbilityDefinition::keyword)
                .filter(word -> !word.isEmpty()
                        && !GameWords.isKeyword(word)
                        && !glossary.knowsKeyword(word)
                        && !inUsersDrl(word))
                .map(word -> Doubt.warning(
                        token.line(),
                        '"' + word + "\" is no keyword, so it does nothing",
                        Spelling.hint(word, GameWords.KEYWORDS, "Check its spelling.")))
                .toList();
    }

    private Glossary glossary() {
        return rulebook.catalogue().compiler().glossary();
    }

    private boolean isRule(String text) {
        String number = text.toLowerCase(Locale.ROOT).replaceAll("^cr *|\\.$", "");
        return GameWords.RULE_NUMBERS.contains(number)
                || rulebook.rules().rules().stream().anyMatch(rule -> rule.cr().contains(text));
    }

    private Stream<Name> givenCounters() {
        return Stream.concat(
                        scenario.given().players().stream().map(Given.Holdings::counters),
                        scenario.given().entries().stream()
                                .flatMap(
                                        entry -> Stream.ofNullable(entry.state().counters())))
                .flatMap(List::stream)
                .map(Tally::name);
    }

    private Stream<Name> expectedCounters() {
        return scenario.expectations().stream().flatMap(UnknownWords::counters).map(Tally::name);
    }

    private static Stream<Tally> counters(Expectation expectation) {
        if (expectation instanceof Expectation.Description description) {
            return description.traits().stream()
                    .flatMap(trait ->
                            trait instanceof Trait.Counted counted ? Stream.of(counted.counters()) : Stream.empty());
        }
        return expectation instanceof Expectation.PlayerCounters player ? Stream.of(player.counters()) : Stream.empty();
    }

    /** A designer's card may have any kind, which is then in its text or in its DRL. */
    private boolean isCounter(Name name) {
        String kind = Fragments.plain(name.text());
        if (GameWords.COUNTERS.contains(kind)
                || glossary().terms().counters().contains(kind)
                || new Counters.Pile(kind, 1, 0).changesSize()
                || GameWords.isKeyword(kind)) {
            return true;
        }
        Pattern named = Pattern.compile("(?<!\\S)" + Pattern.quote(kind) + " counter");
        return cards.stream()
                        .flatMap(card -> card.faces().stream())
                        .flatMap(face -> face.abilities().stream())
                        .anyMatch(ability ->
                                named.matcher(Fragments.plain(ability.text())).find())
                || inUsersDrl(kind);
    }

    private boolean inUsersDrl(String word) {
        return rulebook.rules().rules().stream()
                .filter(rule -> !rule.builtIn())
                .anyMatch(rule -> rule.source().toLowerCase(Locale.ROOT).contains('"' + word + '"'));
    }

    private static String unknownCounter(Name kind) {
        return "no card or rule knows of \"" + kind + "\" counters";
    }

    private String hint(Name kind) {
        List<String> kinds = Stream.concat(
                        Stream.of("+1/+1", "-1/-1"),
                        Stream.concat(GameWords.COUNTERS.stream(), glossary().terms().counters().stream())
                                .sorted())
                .toList();
        return Spelling.hint(kind.text(), kinds, "Check its spelling.");
    }
}
