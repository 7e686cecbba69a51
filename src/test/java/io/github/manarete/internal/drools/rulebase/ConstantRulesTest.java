package io.github.manarete.internal.drools.rulebase;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a rule marked {@code @constant} finds about one subject is taken for all others that match. */
class ConstantRulesTest {
    @Test
    void eachOnlyGivesAFixedAnswer() {
        assertThat(RuleBase.builtIn().rules().stream().map(RuleInfo::source).filter(text -> text.contains("@constant")))
                .isNotEmpty()
                .allSatisfy(
                        text -> assertThat(text)
                                .matches(
                                        "(?s).*\\nthen\\s+(game\\.forbid|mechanics\\.(find|carryOut))"
                                                + "\\(\\$\\w+,\\s+(\"[^\"]*\"|[A-Z][\\w.]*|\\(board, \\w+\\) ->(?!.*(game|mechanics)\\.)[^$;]*)\\);\\s+end")
                                // It must fire once for a subject, however many other facts there are.
                                .doesNotContainPattern(
                                        "(?s)\\nwhen\\n(.*\\n)?    (?!not |exists )[^ ].*\\n    (?!not |exists )[^ ].*\\nthen"));
    }
}
