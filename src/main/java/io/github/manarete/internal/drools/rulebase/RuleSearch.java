package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.files.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds rules by their words and numbers. */
public final class RuleSearch {
    private static final Pattern NUMBER = Pattern.compile("\\d{3}(?:\\.\\d++[a-z]{0,2})?");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}+");
    private static final int MOST_NEAR = 3;
    private static final int STEM = 5;

    private RuleSearch() {}

    /** Whether it is a built-in rule that is not one card's, and does not just define keywords. */
    public static boolean ofTheGame(RuleInfo rule) {
        return !rule.ofCard()
                && !rule.group().equals(AgendaGroup.CARDS.drlName())
                && !rule.group().equals(ParsedFile.MAIN_GROUP);
    }

    /** Whether the rule has this number or one under it, or has this text in its name, group or file. */
    public static boolean matches(RuleInfo rule, String term) {
        String wanted = Spelling.fold(term);
        if (NUMBER.matcher(wanted).matches()) {
            return rule.cr().stream().anyMatch(number -> under(number, wanted));
        }
        String text = Spelling.fold(
                rule.name() + " " + rule.group() + " " + rule.file().replaceFirst(".*/", ""));
        return Stream.of(wanted.split("\\s+", -1)).allMatch(text::contains);
    }

    private static boolean under(String number, String heading) {
        return number.equals(heading)
                || (number.startsWith(heading) && !Character.isDigit(number.charAt(heading.length())));
    }

    /** The one that is spelt nearly so, or else the few that share its rarest words. */
    public static List<RuleInfo> near(String text, List<RuleInfo> rules) {
        Optional<String> spelt = Spelling.nearest(
                        text, rules.stream().map(RuleInfo::name).toList())
                .filter(name -> name.length() < 2 * text.length());
        if (spelt.isPresent()) {
            return rules.stream()
                    .filter(rule -> rule.name().equals(spelt.get()))
                    .toList();
        }
        Map<RuleInfo, Double> scores = new LinkedHashMap<>();
        for (String stem : stems(text)) {
            List<RuleInfo> having = rules.stream()
                    .filter(rule -> stems(rule.name()).contains(stem))
                    .toList();
            having.forEach(rule -> scores.merge(rule, 1.0 / having.size(), Double::sum));
        }
        return scores.entrySet().stream()
                .sorted(Map.Entry.<RuleInfo, Double>comparingByValue().reversed())
                .limit(MOST_NEAR)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static List<String> stems(String text) {
        return WORD.matcher(Spelling.fold(text))
                .results()
                .map(word -> StringUtils.left(word.group(), STEM))
                .distinct()
                .toList();
    }

    /** Those under this number, or failing that under the nearest heading above it. */
    static List<RuleInfo> nearNumber(String number, List<RuleInfo> rules) {
        return Stream.of(number, number.replaceFirst("[a-z]++$", ""), number.replaceFirst("\\..*", ""))
                .map(heading ->
                        rules.stream().filter(rule -> matches(rule, heading)).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
