package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.RuleInfo.Role;
import io.github.manarete.internal.drools.rulebase.RuleInfo.Target;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The users' rules of the game, and the built-in rules that they put out of force. Immutable. */
public final class HouseRules {
    private static final Pattern NUMBER = Pattern.compile("(?i)(?:cr|rule)?\\s*+(\\d{3}(?:\\.\\d++[a-z]{0,2})?)\\.?");
    private static final Pattern NOT_CODE =
            Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")|//[^\\n]*+|(?s:/\\*.*?\\*/)|\\s++");
    private static final Set<String> BOOKKEEPING = Set.of(AgendaGroup.APPLY.drlName(), AgendaGroup.RESULTS.drlName());
    private static final int MOST_LISTED = 6;
    private static final String HOW_TO_FIND = "Look for it with \"manarete rules WORDS\".";

    private final List<RuleInfo> builtIn;
    private final Map<String, RuleInfo> byName = new LinkedHashMap<>();
    private final Map<String, List<RuleInfo>> targetsByName = new HashMap<>();
    private final Set<String> overruled = new HashSet<>();
    private final List<String> notices = new ArrayList<>();

    /** @throws InputException if a target does not exist, could be several things, or cannot be done without */
    HouseRules(List<RuleInfo> rules) {
        builtIn = rules.stream().filter(RuleInfo::builtIn).toList();
        rules.stream().filter(RuleInfo::house).forEach(this::add);
    }

    private void add(RuleInfo rule) {
        Set<RuleInfo> targets = new LinkedHashSet<>();
        Set<String> numbers = new LinkedHashSet<>();
        for (Target target : rule.targets()) {
            for (RuleInfo found : resolve(rule, target)) {
                checkReplaceable(rule, target, found);
                targets.add(found);
                overruled.add(found.name());
                numbers.addAll(target.replaced() ? found.cr() : List.of());
            }
        }
        // Effects that waive a rule, and the order of turn-based actions, go by its numbers.
        byName.put(rule.name(), rule.cr().isEmpty() ? rule.withCr(List.copyOf(numbers)) : rule);
        targetsByName.put(rule.name(), List.copyOf(targets));
    }

    /** In the order of loading, with those that only switch others off. */
    public Collection<RuleInfo> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    /** The built-in rules that one of them replaces or switches off. */
    public List<RuleInfo> targetsOf(RuleInfo house) {
        return targetsByName.getOrDefault(house.name(), List.of());
    }

    /** Whether this is a built-in rule that is out of force. */
    public boolean overrules(RuleInfo rule) {
        return !overruled.isEmpty() && rule.builtIn() && overruled.contains(rule.name());
    }

    /** Where a number takes more with it than its author may expect. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** Of a rule's text without its comments and layout. */
    public static String checksum(RuleInfo rule) {
        CRC32 crc = new CRC32();
        crc.update(NOT_CODE.matcher(rule.source()).replaceAll("$1").getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** The rule as it is in force: one with no numbers of its own has those of the rules that it replaces. */
    RuleInfo inForce(RuleInfo rule) {
        return rule.builtIn() ? rule : byName.getOrDefault(rule.name(), rule);
    }

    private List<RuleInfo> resolve(RuleInfo rule, Target target) {
        Matcher number = NUMBER.matcher(target.text().strip());
        if (number.matches()) {
            return numbered(rule, target, number.group(1).toLowerCase(Locale.ROOT));
        }
        String name = Spelling.fold(target.text());
        List<RuleInfo> named = builtIn.stream()
                .filter(each -> Spelling.fold(each.name()).equals(name))
                .toList();
        if (named.isEmpty()) {
            List<RuleInfo> near = RuleSearch.near(target.text(), ofTheGame().toList());
            throw error(
                    rule,
                    target,
                    "no built-in rule is named \"" + target.text() + "\"",
                    near.isEmpty()
                            ? HOW_TO_FIND
                            : "Did you mean" + (near.size() > 1 ? " one of these?" : " this?") + listed(near));
        }
        return named;
    }

    /** A number means the rules that decide by it, and only failing those the ones that carry out what is decided. */
    private List<RuleInfo> numbered(RuleInfo rule, Target target, String number) {
        List<RuleInfo> found =
                ofTheGame().filter(each -> each.cr().contains(number)).toList();
        if (found.isEmpty()) {
            List<RuleInfo> near = RuleSearch.nearNumber(number, ofTheGame().toList());
            throw error(
                    rule,
                    target,
                    "no built-in rule has the number " + number + ", so it cannot be changed by that number",
                    near.isEmpty() ? HOW_TO_FIND : "The nearest are:" + listed(near));
        }
        found = preferring(found, each -> each.role() != Role.CARD);
        found = preferring(found, each -> each.group().equals(rule.group()));
        found = preferring(found, each -> !BOOKKEEPING.contains(each.group()));
        if (found.stream().map(RuleInfo::group).distinct().count() > 1) {
            throw error(
                    rule,
                    target,
                    "the number " + number + " is that of rules that do different things",
                    "Name those that you mean:" + listed(found));
        }
        if (found.stream().noneMatch(each -> each.cr().get(0).equals(number))) {
            found.forEach(each -> notices.add(
                    rule.file() + ":" + target.line() + ": " + number + " stands for all of the rule " + cited(each)));
        }
        return found;
    }

    private Stream<RuleInfo> ofTheGame() {
        return builtIn.stream().filter(RuleSearch::ofTheGame);
    }

    private static List<RuleInfo> preferring(List<RuleInfo> rules, Predicate<RuleInfo> test) {
        return rules.stream().anyMatch(test) ? rules.stream().filter(test).toList() : rules;
    }

    private static void checkReplaceable(RuleInfo rule, Target target, RuleInfo found) {
        if (found.role() == Role.ESSENTIAL) {
            throw error(
                    rule,
                    target,
                    "no game can go on without the rule " + cited(found),
                    "To stop an event, forbid it in ruleflow-group \"replace\".");
        }
        if (found.group().equals(AgendaGroup.CARDS.drlName())) {
            throw error(
                    rule,
                    target,
                    "the rule \"" + found.name() + "\" only defines cards or keywords",
                    "Define the card or keyword again, and yours takes its place.");
        }
    }

    private static String listed(List<RuleInfo> rules) {
        return rules.stream()
                        .limit(MOST_LISTED)
                        .map(rule -> "\n  " + cited(rule))
                        .collect(Collectors.joining())
                + (rules.size() > MOST_LISTED ? "\n  and more, which \"manarete rules\" lists" : "");
    }

    /** A rule's name in quotes, and its numbers. */
    public static String cited(RuleInfo rule) {
        return '"' + rule.name() + '"' + (rule.cr().isEmpty() ? "" : " (" + String.join(", ", rule.cr()) + ")");
    }

    private static InputException error(RuleInfo rule, Target target, String problem, String hint) {
        return new InputException(rule.file(), target.line(), target.column(), problem, hint);
    }
}
