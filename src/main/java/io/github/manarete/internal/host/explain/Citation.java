package io.github.manarete.internal.host.explain;

import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The authority for a remark.
 *
 * @param rule the name of a DRL rule; empty, like its file, if only the numbers are known
 * @param cr numbers of the Comprehensive Rules
 * @param house whether it is a house rule
 */
public record Citation(String rule, List<String> cr, String file, int line, boolean house) {
    public Citation {
        cr = List.copyOf(cr);
    }

    static Citation of(RuleInfo rule) {
        return new Citation(rule.name(), rule.cr(), rule.file(), rule.line(), rule.house());
    }

    static Citation ofNumbers(List<String> cr) {
        return new Citation("", cr, "", 0, false);
    }

    @Override
    public String toString() {
        return Stream.concat(
                        cr.stream(),
                        file.isEmpty() ? Stream.empty() : Stream.of((house ? "house rule " : "") + file + ":" + line))
                .collect(Collectors.joining(" "));
    }
}
