package io.github.manarete.internal.drools.rulebase;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.kie.api.definition.rule.Rule;
import org.kie.api.io.Resource;

/** Knows the rules of a KieBase that a host built, which may hold rules of its own beside ours. */
public final class HostRules implements Function<Rule, RuleInfo> {
    private static final String BUILT_IN_PACKAGE = "manarete";
    private static final Pattern CR_NUMBER = Pattern.compile("\\d[\\w.]*");

    private final Map<Rule, RuleInfo> known = new IdentityHashMap<>();

    @Override
    public RuleInfo apply(Rule rule) {
        return known.computeIfAbsent(rule, HostRules::describe);
    }

    private static RuleInfo describe(Rule rule) {
        if (rule.getPackageName().equals(BUILT_IN_PACKAGE)) {
            return RuleBase.builtIn().info(rule);
        }
        RuleImpl built = (RuleImpl) rule;
        Resource resource = built.getResource();
        String file =
                resource == null || resource.getSourcePath() == null ? rule.getPackageName() : resource.getSourcePath();
        List<String> cr = CR_NUMBER
                .matcher(String.valueOf(rule.getMetaData().get("cr")))
                .results()
                .map(MatchResult::group)
                .toList();
        return new RuleInfo(rule.getName(), built.getAgendaGroup(), cr, file, 0, false, "", List.of());
    }
}
