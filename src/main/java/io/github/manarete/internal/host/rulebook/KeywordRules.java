package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.Glossary.Keyword;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Gathers what the {@code cards} group says about keywords that have no cost or number, and checks it. */
final class KeywordRules {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}'’-]*+(?: [\\p{L}'’-]++)*+!?");
    private static final Comparator<Said> BUILT_IN_FIRST = Comparator.comparing(
                    (Said said) -> !said.rule().builtIn())
            .thenComparing(said -> said.rule().file())
            .thenComparingInt(said -> said.rule().line());

    private final List<Said> definitions = new ArrayList<>();
    private final List<Said> counters = new ArrayList<>();

    /** By id, the abilities of users' keywords that were given as text or by a function. */
    private final Map<String, List<AbilityDefinition>> filledIn = new HashMap<>();

    private record Said(String name, List<AbilityDefinition> abilities, RuleInfo rule) {
        String id() {
            return KeywordReferences.id(name);
        }

        int line() {
            return Consequences.lineOf(rule, rule.source().indexOf("(\"" + name + '"'));
        }

        String place() {
            return rule.file() + ":" + line();
        }

        InputException error(String problem, String hint) {
            return new InputException(rule.file(), line(), problem, hint);
        }
    }

    void define(String name, List<AbilityDefinition> abilities, RuleInfo rule) {
        definitions.add(new Said(name, abilities, rule));
    }

    /** Gives a keyword that was defined with no abilities these, which are labelled already. */
    void fillIn(String id, List<AbilityDefinition> abilities) {
        filledIn.put(id, abilities);
    }

    /** Resolves the tokens that users' keywords name, and says whether there are any such keywords. */
    boolean resolveTokens(DefinedTerms terms) {
        definitions.replaceAll(said -> {
            if (!said.rule().builtIn()) {
                filledIn.computeIfPresent(
                        said.id(), (id, abilities) -> TermSite.withTokens(abilities, said.rule(), terms));
            }
            return new Said(said.name(), TermSite.withTokens(said.abilities(), said.rule(), terms), said.rule());
        });
        return definitions.stream().anyMatch(said -> !said.rule().builtIn());
    }

    void defineCounter(String keyword, RuleInfo rule) {
        counters.add(new Said(keyword, List.of(), rule));
    }

    /**
     * The keywords in force: a user's, and under them the built-in ones.
     *
     * @param notices told which built-in keywords are replaced
     * @throws InputException if a keyword is defined twice, or in a way that cannot be meant
     */
    Glossary glossary(Consumer<String> notices) {
        Map<String, Said> inForce = new TreeMap<>();
        for (Said said : definitions.stream().sorted(BUILT_IN_FIRST).toList()) {
            if (said.abilities().stream().anyMatch(KeywordReferences::hasValues)) {
                throw said.error(
                        "the keyword " + said.id() + " has another keyword among its abilities",
                        "Give it as rules text: game.defineKeyword(\"" + said.name() + "\", \"Toxic 1\")");
            }
            if (!NAME.matcher(said.name()).matches()) {
                throw said.error(
                        "\"" + said.name() + "\" is no name for a keyword",
                        "Write words with one space between them, and N for a number or [cost] for a cost.");
            }
            Said earlier = inForce.put(said.id(), said);
            if (earlier != null && (said.rule().builtIn() || !earlier.rule().builtIn())) {
                throw said.error(
                        "the keyword " + said.id() + " is already defined at " + earlier.place(),
                        "Keep one of the two.");
            }
            if (earlier != null) {
                notices.accept(said.place() + " replaces the built-in keyword " + said.id());
            }
        }
        Set<String> kinds = new HashSet<>();
        for (Said counter : counters) {
            if (inForce.containsKey(counter.id())) {
                kinds.add(counter.id());
            } else if (!counter.rule().builtIn()) {
                throw unknown(counter, counter.id(), inForce);
            }
        }
        inForce.values().stream()
                .filter(said -> !said.rule().builtIn())
                .forEach(said -> refuseGrantingItself(said, said, inForce, new HashSet<>()));
        return new Glossary(
                inForce.values().stream().map(said -> keyword(said, inForce)).toList(), kinds);
    }

    /** What each keyword stands for, for the checker, which names abilities by their keys. */
    List<DefinitionChecks.Definition> toCheck() {
        return definitions.stream()
                .sorted(BUILT_IN_FIRST)
                .map(said -> new DefinitionChecks.Definition(
                        (said.rule().builtIn() ? said.abilities() : filledIn.getOrDefault(said.id(), said.abilities()))
                                .stream()
                                        .map(ability -> ability.withKey("the keyword " + said.id()))
                                        .toList(),
                        said.rule()))
                .toList();
    }

    private Keyword keyword(Said said, Map<String, Said> inForce) {
        List<String> others = othersNamed(said, inForce);
        if (others.isEmpty()) {
            return new Keyword(said.name(), labelled(said));
        }
        Said other = inForce.get(others.get(0));
        if (other == null) {
            throw unknown(said, others.get(0), inForce);
        }
        if (said.abilities().size() > 1) {
            throw said.error(
                    "the keyword " + said.id() + " has the keyword " + other.id() + " among its abilities",
                    "Grant it: continuous(\"" + said.name() + "\", self(), grant(\"" + other.id() + "\"))");
        }
        if (!othersNamed(other, inForce).isEmpty()) {
            throw said.error(
                    other.id() + " is itself only another name for a keyword", "Name the keyword that is defined.");
        }
        return new Keyword(said.name(), labelled(other));
    }

    /** The other keywords that a definition holds as they are. One that is all of it is a synonym. */
    private static List<String> othersNamed(Said said, Map<String, Said> inForce) {
        return said.abilities().stream()
                .filter(ability ->
                        KeywordReferences.is(ability) && ability.text().equals(ability.keyword()))
                .map(AbilityDefinition::text)
                .filter(id -> !id.equals(said.id()))
                .filter(id -> said.abilities().size() == 1 || inForce.containsKey(id))
                .toList();
    }

    private List<AbilityDefinition> labelled(Said said) {
        List<AbilityDefinition> filled = filledIn.get(said.id());
        if (filled != null) {
            return filled;
        }
        if (said.abilities().isEmpty()) {
            return List.of(KeywordReferences.to(said.name()));
        }
        boolean several = said.abilities().stream()
                        .filter(ability -> !(ability.behavior() instanceof Behavior.Spell))
                        .count()
                > 1;
        return said.abilities().stream()
                .map(ability -> ability.withKeyword(said.id()))
                // One of several must not look like a reference to them all.
                .map(ability -> several
                                && KeywordReferences.is(ability)
                                && ability.text().equals(said.id())
                        ? new AbilityDefinition("", said.id() + ".", said.id(), ability.zones(), ability.behavior())
                        : ability)
                .toList();
    }

    /** Each grant would bring another, so that characteristics could never be worked out. */
    private static void refuseGrantingItself(Said start, Said said, Map<String, Said> inForce, Set<String> seen) {
        List<String> granted = new ArrayList<>(othersNamed(said, inForce));
        Rewriter search = new Rewriter(part -> {
            if (part instanceof AbilityDefinition ability && KeywordReferences.is(ability)) {
                granted.add(ability.text());
            }
            return part;
        });
        said.abilities().stream()
                .map(AbilityDefinition::behavior)
                .filter(Behavior.Continuous.class::isInstance)
                .forEach(search::rewrite);
        for (String id : granted) {
            if (id.equals(start.id())) {
                throw start.error(
                        "the keyword " + id + " stands for itself, or for a static ability that grants it",
                        "Say what it does without naming it.");
            }
            Said next = inForce.get(id);
            if (next != null && seen.add(id)) {
                refuseGrantingItself(start, next, inForce, seen);
            }
        }
    }

    private static InputException unknown(Said said, String id, Map<String, Said> inForce) {
        return said.error(
                "no rule defines the keyword \"" + id + "\"",
                Spelling.hint(id, inForce.keySet(), "Define it with game.defineKeyword."));
    }
}
