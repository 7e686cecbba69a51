package io.github.manarete.internal.drools.rulebase;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.drools.model.DSL;
import org.drools.model.EntryPoint;
import org.drools.model.Global;
import org.drools.model.Model;
import org.drools.model.Query;
import org.drools.model.Rule;
import org.drools.model.TypeMetaData;

/** The models of many sources as one, so that rules load in file order and not as packages happen to hash. */
@SuppressWarnings("rawtypes") // Drools' interface lists raw globals.
public final class CombinedModel implements Model {
    private final List<Rule> rules = new ArrayList<>();
    private final List<Rule> leftOut = new ArrayList<>();
    private final List<Query> queries = new ArrayList<>();
    private final List<Global> globals = new ArrayList<>();
    private final List<TypeMetaData> types = new ArrayList<>();
    private final List<EntryPoint> entryPoints = new ArrayList<>();

    /** The rules in the jar. KIE's classpath container calls this, by the name in {@code drools-model}. */
    public CombinedModel() {
        this(Precompiled.load(), rule -> true, CombinedModel.class.getClassLoader());
    }

    CombinedModel(List<Compiled> all, Predicate<RuleInfo> wanted, ClassLoader loader) {
        for (Compiled compiled : all) {
            Set<String> unwanted = compiled.rules().stream()
                    .filter(wanted.negate())
                    .map(RuleInfo::name)
                    .collect(Collectors.toSet());
            Model model = instantiate(compiled, loader);
            model.getRules().forEach(rule -> (unwanted.contains(rule.getName()) ? leftOut : rules).add(rule));
            queries.addAll(model.getQueries());
            types.addAll(model.getTypeMetaDatas());
            entryPoints.addAll(model.getEntryPoints());
            model.getGlobals().forEach(this::addGlobal);
        }
    }

    List<Rule> leftOut() {
        return leftOut;
    }

    /** Every source declares the prelude's global, and Drools would make a package for each declaration. */
    private void addGlobal(Global<?> global) {
        if (globals.stream().noneMatch(other -> other.getName().equals(global.getName()))) {
            globals.add(DSL.globalOf(global.getType(), getName(), global.getName()));
        }
    }

    private static Model instantiate(Compiled compiled, ClassLoader loader) {
        String modelClass = compiled.modelClass();
        try {
            Object instance = loader.loadClass(modelClass).getConstructor().newInstance();
            return instance instanceof Model model ? model : DefiningRules.modelOf(compiled, instance);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load the compiled rules in " + modelClass, e);
        }
    }

    @Override
    public String getName() {
        return JavaGenerator.BUILT_IN_PACKAGE;
    }

    @Override
    public List<Rule> getRules() {
        return rules;
    }

    @Override
    public List<Query> getQueries() {
        return queries;
    }

    @Override
    public List<Global> getGlobals() {
        return globals;
    }

    @Override
    public List<TypeMetaData> getTypeMetaDatas() {
        return types;
    }

    @Override
    public List<EntryPoint> getEntryPoints() {
        return entryPoints;
    }
}
