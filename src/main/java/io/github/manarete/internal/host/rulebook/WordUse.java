package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.drools.rulebase.Call;
import io.github.manarete.internal.drools.rulebase.Outline;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.state.KeywordReferences;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A word in a user's DRL that only means something if it is spelt as the game, or other DRL, spells it. */
record WordUse(Sort sort, Role role, String word, Outline file, Outline.Quoted string) {
    /** By a function and the place of its argument, where a star is any place. A dot stands before a method. */
    private static final Map<String, Site> SITES = sites();

    /** Where a string is a label or a name, and so shows nothing about a word that is spelt the same. */
    private static final Set<String> LABELLED = Set.of(
            "card", "byRule", "triggered", "activated", "continuous", "replacement", "asEnters", "delayed", "forbid");

    /** What a word names. */
    enum Sort {
        KEYWORD,
        SUBTYPE,
        COUNTER,
        NOTE,
        /** An alternative or additional cost. */
        COST,
        /** A keyword action. */
        ACTION,
        DESIGNATION,
        /** The kind of an ability. */
        BEHAVIOR,
        /** The kind of an event. */
        EVENT,
        CARD_NAME,
        DUNGEON,
        /** It is given to something that is not known here, and so may be used in any way. */
        ANY
    }

    /** What is done with a word. */
    enum Role {
        /** Something is given it, as a creature is given flying. */
        GIVES,
        /** Something is tested for it. */
        ASKS,
        /** It is made up here. */
        COINS
    }

    private record Site(Sort sort, Role role) {}

    private static Map<String, Site> sites() {
        Map<String, Site> sites = new HashMap<>();
        put(sites, Sort.KEYWORD, Role.GIVES, "grant* keyword0 plain0 .keywords*");
        put(sites, Sort.KEYWORD, Role.COINS, ".withKeyword0");
        put(sites, Sort.KEYWORD, Role.ASKS, """
                withKeyword0 .has0 has0 loseKeyword0 cantHave0 gainKeywordsOf* dontTrigger0 activating2 topOfStackIs0
                dealtAsThough1 crewing0 abilitiesCostLess1 mayActivateFor1 crewsAsThoughGreater0
                crewsByToughness0""");
        put(sites, Sort.SUBTYPE, Role.ASKS, "ofType0 .is0 is0");
        put(sites, Sort.SUBTYPE, Role.GIVES, "amass0");
        put(sites, Sort.COUNTER, Role.GIVES, """
                putCounters1 withCounters0 distributeCounters1 copyWithCounters0 turnedFaceUpWith0 .plusCounters0
                PutCounters1""");
        put(sites, Sort.COUNTER, Role.ASKS, """
                removeCounters1 countersOn1 withCounter0 hasCounters1 countersPutOn1 countersRemovedFrom1
                doubleCounters1 removeAllCounters1 moveCounters2 moveAnyCounters2 counterLimit0 nthCounterPutOn1
                removeCountersFromAmong1 RemoveCounters1 .count0 count0""");
        put(sites, Sort.NOTE, Role.ASKS, "noted0 notedNumber0 wordIs0 copyOfNoted0 notedAsCast0 link0 relink0");
        put(sites, Sort.NOTE, Role.GIVES, "note0 noteNumber0 gather0 chooseWord0 chooseNumber0 noteWhetherPossible0");
        put(sites, Sort.COST, Role.ASKS, "wasPaid0 timesPaid0 castWith0 onlyUsing0");
        put(sites, Sort.ACTION, Role.ASKS, "performing1 performedOn1");
        put(sites, Sort.DESIGNATION, Role.ASKS, "designated0 designation1 becoming1");
        put(sites, Sort.BEHAVIOR, Role.ASKS, ".hasKind0 hasKind0");
        put(sites, Sort.CARD_NAME, Role.ASKS, "named0 partnerWith0");
        put(sites, Sort.DUNGEON, Role.ASKS, "ventureInto1 completed0");
        return Map.copyOf(sites);
    }

    private static void put(Map<String, Site> sites, Sort sort, Role role, String names) {
        Stream.of(StringUtils.split(names)).forEach(name -> sites.put(name, new Site(sort, role)));
    }

    /** The words of a file, in order. */
    static List<WordUse> in(Outline file) {
        return file.strings().stream()
                .flatMap(string -> of(file, string))
                .filter(use -> !use.word.isEmpty())
                .toList();
    }

    private static Stream<WordUse> of(Outline file, Outline.Quoted string) {
        Call call = string.call();
        String text = string.text();
        if (!string.property().isEmpty() && call != null) {
            Sort sort = compared(string.property(), call);
            return Stream.of(new WordUse(sort, Role.ASKS, text, file, string));
        }
        String name = call == null || string.argument() < 0 ? "" : (call.onValue() ? "." : "") + call.name();
        Site site = SITES.getOrDefault(name + string.argument(), SITES.get(name + "*"));
        if (site != null) {
            boolean reference = site.sort == Sort.KEYWORD && site.role == Role.GIVES;
            return Stream.of(
                    new WordUse(site.sort, site.role, reference ? KeywordReferences.id(text) : text, file, string));
        }
        return switch (name + string.argument()) {
            case "card2", "addTypes0", "setTypes0" -> subtypes(Role.GIVES, file, string);
            case "removeTypes0" -> subtypes(Role.ASKS, file, string);
            case "token0", "create1", ".defineToken1" ->
                Stream.of(StringUtils.substringAfter(text, " with ").split("\\s*,\\s*(?:and\\s+)?|\\s+and\\s+", -1))
                        .map(word -> new WordUse(Sort.KEYWORD, Role.GIVES, KeywordReferences.id(word), file, string));
            default ->
                (call == null && file.namesRule(string)) || LABELLED.contains(name.replace(".", ""))
                        ? Stream.empty()
                        : Stream.of(new WordUse(Sort.ANY, Role.COINS, text, file, string));
        };
    }

    private static Stream<WordUse> subtypes(Role role, Outline file, Outline.Quoted string) {
        try {
            return TypeLine.of(string.text()).subtypes().stream()
                    .map(subtype -> new WordUse(Sort.SUBTYPE, role, subtype, file, string));
        } catch (IllegalArgumentException e) {
            // It is reported when its rule fires.
            return Stream.empty();
        }
    }

    /** What a string is that a property is compared with. A user's own types may have properties of these names. */
    private static Sort compared(String path, Call call) {
        String pattern = call.outwards()
                .map(Call::name)
                .filter(name -> !name.isEmpty() && Character.isUpperCase(name.charAt(0)))
                .findFirst()
                .orElse("");
        return switch (path.contains("ability.")
                ? "Ability" + path.substring(path.lastIndexOf('.'))
                : pattern + "." + path) {
            case "Ability.keyword", "Crews.keyword" -> Sort.KEYWORD;
            case "Ability.kind" -> Sort.BEHAVIOR;
            case "Ability.watches", "Event.kind", "Trigger.cause.kind" -> Sort.EVENT;
            case "PutCounters.counter", "RemoveCounters.counter" -> Sort.COUNTER;
            case "KeywordAction.action" -> Sort.ACTION;
            case "Designate.name" -> Sort.DESIGNATION;
            case "GameObject.name" -> Sort.CARD_NAME;
            default -> path.endsWith("object.name") || path.endsWith("card.name") ? Sort.CARD_NAME : Sort.ANY;
        };
    }

    /** Whether it is in a call of this function, however deep. */
    boolean within(String function) {
        Call call = string.call();
        return call != null && call.outwards().anyMatch(each -> each.name().equals(function));
    }

    InputException problem(String problem, String hint) {
        return file.error(string.offset(), problem, hint);
    }
}
