package io.github.manarete.internal.host.rulebook;

import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.TokenReferences;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a rule defines a term of this name. */
record TermSite(String name, RuleInfo rule) {
    static final Comparator<TermSite> BUILT_IN_FIRST = Comparator.comparing((TermSite site) -> !site.rule.builtIn())
            .thenComparing(site -> site.rule.file())
            .thenComparingInt(site -> site.rule.line());

    /** What a rule defines, with its tokens resolved. One that the rule base does not have is an error. */
    static <T> T withTokens(T defined, RuleInfo rule, DefinedTerms terms) {
        try {
            return rule.builtIn() ? defined : TokenReferences.resolveAll(defined, terms);
        } catch (TokenReferences.Unknown e) {
            throw new TermSite(e.description(), rule).error(String.valueOf(e.getMessage()), e.hint());
        }
    }

    int line() {
        Matcher call = Pattern.compile("\\bdefine\\w*+\\(\\s*+(?:[\\w.]++,\\s*+)?\"" + Pattern.quote(name) + '"')
                .matcher(rule.source());
        return Consequences.lineOf(
                rule, call.find() ? call.start() : rule.source().indexOf('"' + name + '"'));
    }

    String place() {
        return rule.file() + ":" + line();
    }

    InputException error(String problem, String hint) {
        return new InputException(rule.file(), line(), problem, hint);
    }
}
