package io.github.manarete.internal.drools.rulebase;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageSources;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderError;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Has Drools turn syntax trees into the Java of its executable model. */
final class JavaGenerator {
    static final String GENERATED_PACKAGE = "io.github.manarete.internal.generated";
    static final String BUILT_IN_PACKAGE = "manarete";
    static final String USERS_PACKAGE = "manarete.user";

    private static final Logger LOG = LoggerFactory.getLogger(JavaGenerator.class);

    private final Source source;
    private final ClassLoader loader;
    private final Vocabulary vocabulary;
    private final Constants constants;
    private final List<String> ownNames;

    JavaGenerator(Source source, Classes classes) {
        this.source = source;
        loader = classes.rememberingLoader();
        vocabulary = new Vocabulary(source, classes);
        constants = new Constants(vocabulary);
        ownNames = new Vocabulary(new Source(source.files(), List.of()), classes).bareNames();
    }

    /** Java files by path, of which there are none if there are complaints. */
    record Result(String modelClass, Map<String, String> files, List<CompilerMessage> complaints) {}

    /** Facts are replaced whole, so every update wakes every pattern on the fact. */
    static KnowledgeBuilderConfiguration configuration(ClassLoader loader) {
        KnowledgeBuilderConfiguration configuration =
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(new Properties(), loader);
        configuration.setOption(PropertySpecificOption.DISABLED);
        configuration.setOption(ParallelRulesBuildThresholdOption.get(-1));
        return configuration;
    }

    /** Unless the source names a package, its classes go in one named after {@code id}, to clash with no others. */
    Result generate(List<ParsedFile> parsed, String id) {
        String named = source.first().namedPackage();
        String javaPackage = named.isEmpty() ? GENERATED_PACKAGE + ".r" + id : named;
        String rulePackage = source.first().builtIn() ? BUILT_IN_PACKAGE : named.isEmpty() ? USERS_PACKAGE : named;
        CompositePackageDescr whole = new CompositePackageDescr(javaPackage);
        whole.setPreferredPkgUUID(id);
        boolean declaresTypes = parsed.stream()
                .anyMatch(file -> !file.tree().getTypeDeclarations().isEmpty());
        for (ParsedFile file : parsed) {
            PackageDescr tree = file.tree();
            if (!file.file().builtIn()) {
                tree.getRules().stream()
                        .filter(RuleDescr::isRule)
                        .forEach(rule -> HouseSyntax.prepare(rule, declaresTypes));
            }
            tree.setNamespace(javaPackage);
            tree.getFunctionImports().removeIf(imported -> !vocabulary.mayUse(imported.getTarget()));
            tree.getTypeDeclarations().forEach(type -> type.setNamespace(javaPackage));
            tree.getEnumDeclarations().forEach(type -> type.setNamespace(javaPackage));
            tree.getFunctions().forEach(function -> function.setNamespace(javaPackage));
            tree.getRules().forEach(rule -> prepare(rule, rulePackage));
            whole.addPackageDescr(tree.getResource(), tree);
        }

        try {
            Builder builder = new Builder(
                    configuration(new CompiledClassLoader(id, loader)).as(KnowledgeBuilderConfigurationImpl.KEY));
            builder.generate(whole);
            if (builder.hasErrors()) {
                return failure(builder.getErrors().stream().map(KnowledgeBuilderError::getMessage));
            }
            PackageSources generated = builder.getPackageSource(javaPackage);
            return new Result(
                    generated.getModelNames().iterator().next(), GeneratedJava.of(generated, ownNames, id), List.of());
        } catch (RuntimeException | StackOverflowError e) {
            // Drools meets many mistakes, such as a number compared with a word, by throwing.
            LOG.debug("Drools could not compile {}", source.first().name(), e);
            return failure(Stream.of(e.getClass().getSimpleName() + " (Exception): " + e.getMessage()));
        }
    }

    /** Some messages end in a stack trace, which would make the same complaint differ from one attempt to the next. */
    private static Result failure(Stream<String> messages) {
        return new Result(
                "",
                Map.of(),
                messages.map(message -> new CompilerMessage(message.split("Problem stacktrace", 2)[0]))
                        .toList());
    }

    private void prepare(RuleDescr rule, String rulePackage) {
        constants.qualifyIn(rule);
        if (rule.isRule()) {
            // Drools puts the name between quotes in Java just as it is.
            rule.setName(StringEscapeUtils.escapeJava(rule.getName()));
            rule.setParentName(StringEscapeUtils.escapeJava(rule.getParentName()));
        }
        rule.setNamespace(rulePackage);
        if (source.confined()) {
            // Drools evaluates their values if MVEL is on the class path. RuleInfo has the numbers of @cr already.
            rule.getAnnotations().clear();
        }
        List<String> cr = ParsedFile.crOf(rule);
        if (!cr.isEmpty()) {
            // Otherwise a host that reads the metadata finds the quotes in it.
            rule.getAnnotation("cr").setValue(String.join(", ", cr));
        }
    }

    private static final class Builder extends ModelBuilderImpl<PackageSources> {
        Builder(KnowledgeBuilderConfigurationImpl configuration) {
            super(PackageSources::dumpSources, configuration, null, false);
        }

        void generate(CompositePackageDescr tree) {
            doSecondBuildStep(List.of(tree));
        }
    }
}
