package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.RuleInfo.Target;
import io.github.manarete.internal.files.InputException;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;
import org.kie.api.io.Resource;

/** Knows the rules of a KieBase that a host built, which may hold rules of its own beside ours. */
public final class HostRules implements Function<Rule, RuleInfo> {
    private static final String BUILT_IN_PACKAGE = "manarete";
    private static final Pattern CR_NUMBER = Pattern.compile("\\d[\\w.]*");

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"");

    private final Map<Rule, RuleInfo> known = new IdentityHashMap<>();

    private final HouseRules houseRules;

    /** @throws InputException if one of the host's rules replaces or switches off a rule that does not exist */
    public HostRules(KieBase kieBase) {
        Stream<RuleInfo> own = kieBase.getKiePackages().stream()
                .filter(rules -> !rules.getName().equals(BUILT_IN_PACKAGE))
                .flatMap(rules -> rules.getRules().stream())
                .map(HostRules::describe);
        houseRules = new HouseRules(
                Stream.concat(RuleBase.builtIn().rules().stream(), own).toList());
    }

    public HouseRules houseRules() {
        return houseRules;
    }

    @Override
    public RuleInfo apply(Rule rule) {
        return known.computeIfAbsent(rule, key -> houseRules.inForce(describe(key)));
    }

    public static String groupOf(Rule rule) {
        return ((RuleImpl) rule).getAgendaGroup();
    }

    /** Drools leaves an annotation's value as it was written, unless it could evaluate it. */
    private static Stream<Target> targets(Rule rule, String annotation) {
        Object value = rule.getMetaData().get(annotation);
        if (value == null) {
            return Stream.empty();
        }
        String written = value instanceof Object[] values ? Arrays.toString(values) : value.toString();
        List<String> quoted =
                QUOTED.matcher(written).results().map(found -> found.group(1)).toList();
        return (quoted.isEmpty() ? Stream.of(written) : quoted.stream())
                .map(text -> new Target(text, annotation.equals(HouseSyntax.REPLACES), 0, 0));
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
        List<Target> targets = Stream.concat(targets(rule, HouseSyntax.REPLACES), targets(rule, HouseSyntax.DISABLES))
                .toList();
        String group = built.getAgendaGroup();
        RuleInfo.Role role = group.equals(AgendaGroup.CARDS.drlName()) ? RuleInfo.Role.CARD : RuleInfo.Role.GAME;
        return new RuleInfo(rule.getName(), group, cr, file, 0, false, "", List.of(), role, targets);
    }
}
