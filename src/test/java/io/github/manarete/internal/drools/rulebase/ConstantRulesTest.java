package io.github.manarete.internal.drools.rulebase;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a rule marked {@code @constant} finds about one subject is taken for all others that match. */
class ConstantRulesTest {
    /** A string, a constant, or a mechanic that is given all that it uses. */
    private static final String FIXED = "\"[^\"]*\"|[A-Z][\\w.]*|\\(board, \\w+\\) ->(?!.*(game|mechanics)\\.)[^$;]*";

    private static final String PATTERN = "    (?!not |exists )[^ ].*\\n";

    @Test
    void eachOnlyGivesAFixedAnswer() {
        assertThat(RuleBase.builtIn().rules().stream().map(RuleInfo::source).filter(text -> text.contains("@constant")))
                .isNotEmpty()
                .allSatisfy(text -> assertThat(text)
                        .matches("(?s).*\\nthen\\s+(game\\.forbid|mechanics\\.(find|carryOut))" + "\\(\\$\\w+,\\s+("
                                + FIXED + ")\\);\\s+end")
                        // It must fire once for a subject, however many other facts there are.
                        .doesNotContainPattern("(?s)\\nwhen\\n(.*\\n)?" + PATTERN + PATTERN + "then"));
    }
}
