package io.github.manarete.internal.cli;

import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.suite.checking.Coverage;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** What {@code check --coverage} prints. */
final class CoverageText {
    private static final int WIDTH = 110;

    private CoverageText() {}

    static List<String> lines(Coverage coverage) {
        List<RuleInfo> unfired = coverage.unfired();
        List<String> lines = new ArrayList<>(List.of(""));
        List<String> implemented = coverage.implemented();
        List<String> demonstrated = coverage.demonstrated();
        numbers(
                "implemented and demonstrated",
                implemented.stream().filter(demonstrated::contains).toList(),
                lines);
        numbers(
                "implemented, and cited by no scenario that passed",
                implemented.stream()
                        .filter(number -> !demonstrated.contains(number))
                        .toList(),
                lines);
        numbers(
                "demonstrated, and in no rule's @cr",
                demonstrated.stream()
                        .filter(number -> !implemented.contains(number))
                        .toList(),
                lines);
        lines.add((coverage.rules() - unfired.size()) + " of " + coverage.rules() + " rules fired."
                + (unfired.isEmpty() ? "" : " These did not:"));
        unfired.forEach(
                rule -> lines.add("  " + Terminal.visible(rule.file() + ":" + rule.line() + ": " + rule.name())));
        return lines;
    }

    private static void numbers(String heading, List<String> numbers, List<String> lines) {
        lines.add(TextResults.several(numbers.size(), "rule number") + " " + heading + (numbers.isEmpty() ? "." : ":"));
        if (!numbers.isEmpty()) {
            lines.add("  " + WordUtils.wrap(String.join(" ", numbers), WIDTH, "\n  ", false));
        }
    }
}
