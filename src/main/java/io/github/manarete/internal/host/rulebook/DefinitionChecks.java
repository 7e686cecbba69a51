package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.model.check.Checks;
import io.github.manarete.internal.model.check.CompilerVariables;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.check.Fault;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the cards and lines that DRL defines to the checker, and tells errors from warnings. */
final class DefinitionChecks {
    /** Where a card's builder is given its next line. */
    private static final Pattern LINE = Pattern.compile("\\.(?:line|keywords)\\(");

    /** What a payment notes, also for a cost that another card adds. */
    private static final Set<String> PAID = Set.of("sacrificed", "discarded", "exiled", "tapped");

    /** The notes that are read by a function of their own name. */
    private static final Map<String, String> SET_BY = Map.of(
            "each", "each() has a meaning only inside forEach(...), where(...) and the like.",
            "found", "found() is what a search found. Put searchLibrary(...) or search(...) before it.");

    private final List<Definition> cards;
    private final List<Definition> lines;
    private final List<RuleInfo> rules;
    private final Catalogue catalogue;
    private final Set<String> warnings = new LinkedHashSet<>();

    /** The abilities that one call of {@code define} or {@code defineLine} gave. */
    record Definition(List<AbilityDefinition> abilities, RuleInfo rule) {
        boolean has(String key) {
            return abilities.stream().anyMatch(ability -> ability.key().equals(key));
        }
    }

    /** @param whole whether they are all that the card has */
    private record Known(List<AbilityDefinition> abilities, boolean whole) {}

    DefinitionChecks(List<Definition> cards, List<Definition> lines, List<RuleInfo> rules, Catalogue catalogue) {
        this.cards = cards;
        this.lines = lines;
        this.rules = rules;
        this.catalogue = catalogue;
    }

    /**
     * The warnings about what some rules define.
     *
     * @throws InputException for the first thing that cannot be meant
     */
    List<String> check(Predicate<RuleInfo> wanted) {
        for (Definition card : cards) {
            if (wanted.test(card.rule())) {
                check(card, new Known(card.abilities(), true));
            }
        }
        for (Definition line : lines) {
            if (wanted.test(line.rule()) && !line.abilities().isEmpty()) {
                check(line, cardOf(line));
            }
        }
        return List.copyOf(warnings);
    }

    /** The abilities of a line's card, as far as the card data and the other lines give them. */
    private Known cardOf(Definition line) {
        String face = faceOf(line);
        Optional<Reading> reading = catalogue.data().find(face).map(catalogue.compiler()::read);
        if (reading.isPresent()) {
            return new Known(
                    reading.get().lines().stream()
                            .flatMap(each -> each.abilities().stream())
                            .toList(),
                    reading.get().lines().stream()
                            .allMatch(each -> each.unread().isEmpty()));
        }
        return new Known(
                lines.stream()
                        .filter(other -> faceOf(other).equals(face))
                        .flatMap(other -> other.abilities().stream())
                        .toList(),
                false);
    }

    private static String faceOf(Definition definition) {
        return definition.abilities().isEmpty()
                ? ""
                : CardRules.faceOf(definition.abilities().get(0).key());
    }

    private void check(Definition definition, Known card) {
        FaceChecks.refuseNulls(definition.abilities(), definition.rule());
        for (Fault fault : Checks.of(card.abilities())) {
            if (!definition.has(fault.ability())) {
                continue;
            }
            if (fault.kind().certain()) {
                throw problem(definition, fault, fault.kind().advice());
            }
            if (fault.kind() == Fault.Kind.NEVER_SET) {
                checkUnset(definition, fault, card);
            } else if (fault.kind() != Fault.Kind.IGNORED_CHOICE || (card.whole() && !hasRules(definition))) {
                warn(definition, fault);
            }
        }
    }

    private void checkUnset(Definition definition, Fault fault, Known card) {
        String name = fault.variable();
        Set<String> set = Dataflow.set(card.abilities());
        if (CompilerVariables.includes(name)) {
            throw problem(definition, fault, fault.kind().advice());
        } else if (set.contains(name) || (mayComeFromAnotherCard(name) && (card.whole() || !isLink(name)))) {
            warn(definition, fault);
        } else if (!namedByARule(name) && (card.whole() || !isLink(name))) {
            Optional<String> nearest = Spelling.nearest(name, set);
            if (nearest.isPresent()) {
                throw problem(definition, fault, "Did you mean \"" + nearest.get() + "\"?");
            } else if (card.whole() && !hasRules(definition)) {
                throw problem(definition, fault, fault.kind().advice());
            }
            warn(definition, fault);
        }
    }

    /** Whether it is a name under which a line that is compiled from text may keep something. */
    private static boolean isLink(String name) {
        return Stream.of(Link.values()).anyMatch(link -> link.note().equals(name));
    }

    /** Whether one of the user's rules may set the note as it fires. */
    private boolean namedByARule(String name) {
        return rules.stream()
                .anyMatch(
                        rule -> !rule.builtIn() && inPlay(rule) && rule.source().contains('"' + name + '"'));
    }

    /** Whether another card could have this one keep the note, as by granting it an ability. */
    private boolean mayComeFromAnotherCard(String name) {
        return PAID.contains(name)
                || Stream.concat(cards.stream(), lines.stream())
                        .anyMatch(other -> !other.rule().builtIn()
                                && Dataflow.kept(other.abilities()).contains(name));
    }

    /** Whether rules may give the card effects that are not known until they fire. */
    private boolean hasRules(Definition definition) {
        String face = faceOf(definition);
        return rules.stream()
                .filter(DefinitionChecks::inPlay)
                .anyMatch(rule -> rule.file().equals(definition.rule().file())
                        || rule.keys().stream()
                                .anyMatch(key -> CardRules.faceOf(key.key()).equals(face)));
    }

    static boolean inPlay(RuleInfo rule) {
        return !rule.group().equals(AgendaGroup.CARDS.drlName());
    }

    private void warn(Definition definition, Fault fault) {
        warnings.add(
                String.valueOf(problem(definition, fault, fault.kind().advice()).getMessage()));
    }

    private static InputException problem(Definition definition, Fault fault, String hint) {
        RuleInfo rule = definition.rule();
        String source = rule.source();
        // Effects do not know where they were written, so it is the first mention after the line's own beginning.
        int start =
                Math.max(source.indexOf("game.define"), source.lastIndexOf("defineLine(\"" + fault.ability() + '"'));
        int number = definition.abilities().stream()
                .map(AbilityDefinition::key)
                .distinct()
                .toList()
                .indexOf(fault.ability());
        List<Integer> starts =
                LINE.matcher(source).results().map(MatchResult::start).toList();
        if (starts.size()
                == definition.abilities().stream()
                        .map(AbilityDefinition::key)
                        .distinct()
                        .count()) {
            start = starts.get(number);
        }
        int mention = source.indexOf(wordOf(fault), start);
        return new InputException(
                rule.file(),
                Consequences.lineOf(rule, Math.max(start, mention)),
                "in " + fault.ability() + ", " + fault.message(),
                fault.kind() == Fault.Kind.NEVER_SET ? SET_BY.getOrDefault(fault.variable(), hint) : hint);
    }

    private static String wordOf(Fault fault) {
        return switch (fault.kind()) {
            case UNDECLARED_TARGET -> "targeted(";
            case MISPLACED_TARGET, UNUSED_TARGET -> "target";
            case UNMADE_CHOICE -> "chosen";
            case NEVER_SET ->
                SET_BY.containsKey(fault.variable()) ? fault.variable() + "()" : '"' + fault.variable() + '"';
            default -> fault.variable().isEmpty() ? "" : '"' + fault.variable() + '"';
        };
    }
}
