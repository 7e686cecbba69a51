package io.github.manarete.internal.rulebase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.drools.codegen.common.GeneratedFile;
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

/** Has Drools turn syntax trees into the Java of its executable model. */
final class JavaGenerator {
    static final String GENERATED_PACKAGE = "io.github.manarete.internal.generated";
    static final String BUILT_IN_PACKAGE = "manarete";
    static final String USERS_PACKAGE = "manarete.user";

    private static final String METADATA = "DomainClassesMetadata";
    private static final Pattern PROPERTY_INDEX =
            Pattern.compile(METADATA + "\\w++\\.[\\w$]++\\.getPropertyIndex\\(\"([^\"]*+)\"\\)");
    private static final Pattern METADATA_ARGUMENT = Pattern.compile(",\\s*+" + METADATA + "\\w++\\.[\\w$]++");

    private final ClassLoader loader;

    JavaGenerator(ClassLoader loader) {
        this.loader = loader;
    }

    /** Java files by path, of which there are none if there are errors. */
    record Result(String modelClass, Map<String, String> files, List<KnowledgeBuilderError> errors) {}

    /** Facts are replaced whole, so every update wakes every pattern on the fact. */
    static KnowledgeBuilderConfiguration configuration(ClassLoader loader) {
        KnowledgeBuilderConfiguration configuration =
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(new Properties(), loader);
        configuration.setOption(PropertySpecificOption.DISABLED);
        configuration.setOption(ParallelRulesBuildThresholdOption.get(-1));
        return configuration;
    }

    /** Unless the source names a package, its classes go in one named after {@code id}, to clash with no others. */
    Result generate(Source source, List<ParsedFile> parsed, String id) {
        String named = source.first().namedPackage();
        String javaPackage = named.isEmpty() ? GENERATED_PACKAGE + ".r" + id : named;
        String rulePackage = source.first().builtIn() ? BUILT_IN_PACKAGE : named.isEmpty() ? USERS_PACKAGE : named;
        CompositePackageDescr whole = new CompositePackageDescr(javaPackage);
        whole.setPreferredPkgUUID(id);
        for (ParsedFile file : parsed) {
            PackageDescr tree = file.tree();
            tree.setNamespace(javaPackage);
            tree.getTypeDeclarations().forEach(type -> type.setNamespace(javaPackage));
            tree.getEnumDeclarations().forEach(type -> type.setNamespace(javaPackage));
            tree.getFunctions().forEach(function -> function.setNamespace(javaPackage));
            tree.getRules().forEach(rule -> prepare(rule, rulePackage));
            whole.addPackageDescr(tree.getResource(), tree);
        }
        Builder builder = new Builder(configuration(loader).as(KnowledgeBuilderConfigurationImpl.KEY));
        builder.generate(whole);
        if (builder.hasErrors()) {
            return new Result("", Map.of(), List.copyOf(builder.getErrors()));
        }
        PackageSources generated = builder.getPackageSource(javaPackage);
        return new Result(generated.getModelNames().iterator().next(), filesOf(generated), List.of());
    }

    private static void prepare(RuleDescr rule, String rulePackage) {
        rule.setNamespace(rulePackage);
        List<String> cr = ParsedFile.crOf(rule);
        if (!cr.isEmpty()) {
            // Otherwise a host that reads the metadata finds the quotes in it.
            rule.getAnnotation("cr").setValue(String.join(", ", cr));
        }
    }

    /**
     * Drools numbers a fact's properties in order, and hashes together the constraints that have one number. Files that
     * were compiled before and after a fact gained a property would disagree, so the number comes from the name instead.
     * With property reactivity off, the classes that held the numbers have no other use.
     */
    private static Map<String, String> filesOf(PackageSources generated) {
        List<GeneratedFile> all = new ArrayList<>();
        generated.collectGeneratedFiles(all);
        Map<String, String> files = new TreeMap<>();
        for (GeneratedFile file : all) {
            String path = file.relativePath().replace('\\', '/');
            if (!path.contains("/" + METADATA)) {
                String java = PROPERTY_INDEX
                        .matcher(new String(file.contents(), UTF_8))
                        .replaceAll(index -> Integer.toString(index.group(1).hashCode() & Integer.MAX_VALUE));
                files.put(path, METADATA_ARGUMENT.matcher(java).replaceAll(""));
            }
        }
        return files;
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
