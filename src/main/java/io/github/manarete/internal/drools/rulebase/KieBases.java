package io.github.manarete.internal.drools.rulebase;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.consequence.LambdaConsequence;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ThreadSafeOption;
import org.kie.internal.utils.ChainedProperties;

/** Builds a KieBase whose sessions take no locks, and can still run side by side. */
final class KieBases {
    private KieBases() {}

    /** The network, and the conditions of each of its rules by {@link #keyOf}. */
    record Built(KieBase kieBase, Map<Map.Entry<Boolean, String>, RuleConditions> conditions) {}

    static Map.Entry<Boolean, String> keyOf(boolean builtIn, String name) {
        return Map.entry(builtIn, name);
    }

    static Built build(List<Compiled> all, Predicate<RuleInfo> wanted, HouseRules house, ClassLoader host) {
        ClassLoader loader = new CompiledClassLoader(all, host);
        CombinedModel model = new CombinedModel(all, wanted, loader);
        KieBase kieBase = KieBaseBuilder.createKieBaseFromModel(
                model,
                RuleBaseFactory.newKnowledgeBaseConfiguration(new Properties(), loader),
                JavaGenerator.configuration(loader));
        model.getRules().forEach(rule -> unshareArguments(rule, kieBase));
        house.all().stream().filter(rule -> !rule.cr().isEmpty()).forEach(rule -> showNumbers(rule, model, kieBase));
        return new Built(
                kieBase,
                Stream.concat(model.getRules().stream(), model.leftOut().stream())
                        .collect(Collectors.toMap(
                                rule -> keyOf(rule.getPackage().equals(JavaGenerator.BUILT_IN_PACKAGE), rule.getName()),
                                RuleConditions::new)));
    }

    /** A plain KIE session knows a rule's numbers by its metadata, and a house rule may have inherited its own. */
    private static void showNumbers(RuleInfo house, Model model, KieBase kieBase) {
        model.getRules().stream()
                .filter(rule -> rule.getName().equals(house.name())
                        && !rule.getPackage().equals(JavaGenerator.BUILT_IN_PACKAGE))
                .map(rule -> (RuleImpl) kieBase.getRule(rule.getPackage(), rule.getName()))
                .forEach(rule -> rule.addMetaAttribute("cr", String.join(", ", house.cr())));
    }

    static KieSessionConfiguration sessionConfiguration(ClassLoader host) {
        KieSessionConfiguration configuration =
                RuleBaseFactory.newKnowledgeSessionConfiguration(ChainedProperties.getChainedProperties(host), host);
        configuration.setOption(ThreadSafeOption.NO);
        return configuration;
    }

    /**
     * For sessions that are not thread-safe, Drools gathers a consequence's arguments in one array that belongs to the
     * rule, so games on two threads would be handed each other's facts. This is its slower path, which does not.
     */
    private static void unshareArguments(Rule rule, KieBase kieBase) {
        RuleImpl built = (RuleImpl) kieBase.getRule(rule.getPackage(), rule.getName());
        rule.getConsequences().forEach((name, consequence) -> {
            if (name.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME)) {
                built.setConsequence(new LambdaConsequence(consequence, false));
            } else {
                built.addNamedConsequence(name, new LambdaConsequence(consequence, false));
            }
        });
    }
}
