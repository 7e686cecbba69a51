package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.terms.Lexicon;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KeywordNames;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of each sort that the rules, the engine and the cards give a meaning to. */
final class KnownWords {
    private static final String LABELS = """
            before the game, chapter, cycling, for any player, landwalk, no behavior, room, self-replacement, \
            triggers only once, twice each turn, unlock""";
    private static final String COSTS = "additional, alternative, life, multikicker, megamorph";
    private static final String COUNTERS = "+1/+1, -1/-1, defense, energy, hone, lore, loyalty, poison, rad, ticket";
    private static final String NOTES = """
            attacker, became, beheld, card, championed, chosen attackers, chosen source, clash winner, convoke, \
            defending player, delve, devoured, each, found, haunted, improvise, paid with life, prevented, result, \
            searched, subject, used to craft, votes""";
    private static final String ACTIONS = """
            airbend, clash, collect evidence, connive, crew, discover, earthbend, enlist, evolve, exchange, exert, \
            explore, fight, firebend, forage, give a gift, investigate, learn, manifest dread, monstrosity, plot, \
            proliferate, recruit, scry, surveil, the Ring tempts you, waterbend""";
    private static final String DESIGNATIONS = """
            city's blessing, harnessed, level, monstrous, paired, prepared, renowned, saddled, solved, speed, \
            suspected""";
    private static final String BEHAVIORS =
            "Activated, AsEnters, Continuous, Enchant, Replacement, Spell, Static, Triggered";
    private static final String EVENTS = """
            AddMana, Attacks, BeginStep, Blocks, Cast, CreateTokens, Damage, Destroy, Discard, Draw, Enters, GainLife, \
            Leaves, LoseLife, PutCounters, PutInto, Sacrifice, Tap, Targeted, Untap, ZoneChange""";

    private final Glossary glossary;
    private final Catalogue catalogue;
    private final List<RuleInfo> rules;
    private final Map<WordUse.Sort, Set<String>> bySort = new EnumMap<>(WordUse.Sort.class);

    KnownWords(Catalogue catalogue, List<RuleInfo> rules) {
        this.catalogue = catalogue;
        this.rules = rules;
        glossary = catalogue.compiler().glossary();
    }

    Glossary glossary() {
        return glossary;
    }

    /** Those to suggest. */
    Set<String> of(WordUse.Sort sort) {
        return bySort.computeIfAbsent(sort, key -> words(key).collect(Collectors.toSet()));
    }

    boolean has(WordUse.Sort sort, String word) {
        return switch (sort) {
            case CARD_NAME ->
                catalogue.defined(word).isPresent()
                        || catalogue.data().find(word).isPresent();
            case EVENT -> Cast.class.getResource(word + ".class") != null || inBuiltInRules(word);
            case BEHAVIOR, DESIGNATION, ACTION -> of(sort).contains(word) || inBuiltInRules(word);
            case KEYWORD, COST -> of(sort).contains(word) || isVariant(word);
            default -> of(sort).contains(word);
        };
    }

    /** Whether a rule of the game looks for it, which gives a keyword a meaning with no definition. */
    boolean inBuiltInRules(String word) {
        String quoted = '"' + word + '"';
        return rules.stream()
                .anyMatch(rule -> rule.builtIn()
                        && DefinitionChecks.inPlay(rule)
                        && rule.source().contains(quoted));
    }

    /** Such as swampwalk or basic landcycling. */
    private static boolean isVariant(String keyword) {
        return Stream.of("walk", "cycling").anyMatch(family -> {
            String kind = keyword.substring(keyword.lastIndexOf(' ') + 1).replaceFirst(family + "$", "");
            return keyword.endsWith(family) && (kind.equals("land") || Subtypes.known(kind));
        });
    }

    private Stream<String> words(WordUse.Sort sort) {
        DefinedTerms terms = glossary.terms();
        return switch (sort) {
            case KEYWORD -> listed(LABELS, KeywordNames.ALL, glossary.keywordIds());
            case COST -> listed(COSTS, KeywordNames.ALL, glossary.keywordIds());
            case SUBTYPE -> Stream.of(CardType.values()).flatMap(type -> glossary.subtypes().of(type).stream());
            case COUNTER ->
                Stream.concat(listed(COUNTERS, Lexicon.COUNTERS, terms.counters()), glossary.counters().stream());
            case NOTE -> Stream.concat(listed(NOTES), Stream.of(Link.values()).map(Link::note));
            case ACTION ->
                Stream.concat(listed(ACTIONS), terms.actions().stream().map(DefinedTerms.Action::name));
            case DESIGNATION -> listed(DESIGNATIONS);
            case BEHAVIOR -> listed(BEHAVIORS);
            case EVENT -> listed(EVENTS);
            case CARD_NAME -> catalogue.names().stream();
            case DUNGEON -> glossary.dungeons().stream().map(CardDefinition::name);
            case ANY -> Stream.empty();
        };
    }

    private static Stream<String> listed(String words) {
        return Stream.of(words.split(", ", -1));
    }

    private static Stream<String> listed(String words, Collection<String> more, Collection<String> yetMore) {
        return Stream.concat(listed(words), Stream.concat(more.stream(), yetMore.stream()));
    }
}
