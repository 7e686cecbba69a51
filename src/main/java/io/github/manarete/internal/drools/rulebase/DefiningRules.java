package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Cards;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.DSL;
import org.drools.model.Global;
import org.drools.model.Model;
import org.drools.model.PatternDSL;
import org.drools.model.Rule;
import org.drools.model.functions.Block2;
import org.drools.model.impl.ModelImpl;
import org.drools.model.impl.RuleBuilder;

/**
 * The short way for a file whose rules all say just {@code when Cards()}, as most cards' do. Its consequences become
 * one class, and its rules are put together as it is loaded, so Drools has nothing to generate.
 */
final class DefiningRules {
    private static final String GAME = "game";
    private static final String CLASS = "Definitions";
    private static final String METHOD = "rule$";
    private static final String GROUP = AgendaGroup.CARDS.drlName();

    /** What Drools rewrites in a consequence. */
    private static final Pattern FOR_DROOLS =
            Pattern.compile("\\b(?:drools|kcontext|insert\\w*+|update|modify|delete|retract)\\b");

    private DefiningRules() {}

    /** The file's Java, unless it needs Drools' generator. The trees are left as they are. */
    static Optional<JavaGenerator.Result> javaOf(
            ParsedFile parsed, List<ParsedFile> preludes, Vocabulary vocabulary, String id) {
        PackageDescr tree = parsed.tree();
        if (!onlyDefines(tree) || !preludes.stream().map(ParsedFile::tree).allMatch(DefiningRules::onlyImports)) {
            return Optional.empty();
        }
        Optional<String> game = preludes.stream()
                .flatMap(prelude -> prelude.tree().getGlobals().stream())
                .filter(global -> global.getIdentifier().equals(GAME))
                .map(GlobalDescr::getType)
                .findFirst();
        if (game.isEmpty() || !vocabulary.type("Cards").equals(Optional.of(Cards.class))) {
            return Optional.empty();
        }
        List<ParsedFile> all = new ArrayList<>(preludes);
        all.add(parsed);
        String imports = all.stream()
                .map(file -> LineCompiler.importsOf(file.tree(), vocabulary::mayUse))
                .collect(Collectors.joining());
        String name = JavaGenerator.GENERATED_PACKAGE + ".r" + id + "." + CLASS + id;
        Map<String, String> files =
                Map.of(name.replace('.', '/') + ".java", classOf(name, imports, game.get(), parsed));
        return Optional.of(new JavaGenerator.Result(name, files, List.of()));
    }

    private static boolean onlyImports(PackageDescr tree) {
        return tree.getRules().isEmpty() && declaresNothing(tree);
    }

    private static boolean onlyDefines(PackageDescr tree) {
        return declaresNothing(tree)
                && tree.getGlobals().isEmpty()
                && !tree.getRules().isEmpty()
                && tree.getRules().stream().allMatch(DefiningRules::onlyDefines);
    }

    private static boolean declaresNothing(PackageDescr tree) {
        return tree.getUnit() == null
                && tree.getAttributes().isEmpty()
                && tree.getFunctions().isEmpty()
                && tree.getAccumulateImports().isEmpty()
                && tree.getTypeDeclarations().isEmpty()
                && tree.getEnumDeclarations().isEmpty()
                && tree.getEntryPointDeclarations().isEmpty()
                && tree.getWindowDeclarations().isEmpty();
    }

    private static boolean onlyDefines(RuleDescr rule) {
        AttributeDescr group = rule.getAttributes().get("ruleflow-group");
        List<BaseDescr> conditions = rule.getLhs().getDescrs();
        return rule.isRule()
                && !rule.hasParent()
                && group != null
                && group.getValue().equals(GROUP)
                && rule.getAttributes().size() == 1
                && Set.of("cr").containsAll(rule.getAnnotationNames())
                && rule.getNamedConsequences().isEmpty()
                && conditions.size() == 1
                && conditions.get(0) instanceof PatternDescr pattern
                && isBareCards(pattern)
                && isPlainBlock(DrlText.code(String.valueOf(rule.getConsequence())));
    }

    private static boolean isBareCards(PatternDescr pattern) {
        return pattern.getObjectType().equals("Cards")
                && pattern.getIdentifier() == null
                && pattern.getSource() == null
                && !pattern.isQuery()
                && pattern.getConstraint().getDescrs().isEmpty()
                && pattern.getBehaviors().isEmpty()
                && pattern.getAnnotationNames().isEmpty();
    }

    /** Whether it is only Java, and does not close the method that it is put in. */
    private static boolean isPlainBlock(String code) {
        int depth = 0;
        for (int at = 0; at < code.length() && depth >= 0; at++) {
            depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
        }
        return depth == 0 && !FOR_DROOLS.matcher(code).find();
    }

    /** Whether the frame is of a consequence whose lines in Java are those of its file. */
    static boolean keepsLines(StackTraceElement frame) {
        return Vocabulary.lastName(frame.getClassName()).startsWith(CLASS) && frame.getLineNumber() > 0;
    }

    /** Each consequence is on the lines that it has in the file, so that an exception tells where it was thrown. */
    private static String classOf(String name, String imports, String gameType, ParsedFile parsed) {
        List<RuleDescr> rules = parsed.tree().getRules();
        StringBuilder cases = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        int line = 1;
        for (int place = 0; place < rules.size(); place++) {
            String body = String.valueOf(rules.get(place).getConsequence());
            int start = parsed.file().text().lastIndexOf(body, parsed.endOf(rules.get(place)) - body.length());
            String lines = "\n".repeat(Math.max(0, parsed.file().lineOf(Math.max(0, start)) - line)) + body + "\n";
            line += StringUtils.countMatches(lines, '\n');
            cases.append("case " + place + ": " + METHOD + place + "(game); break;\n");
            methods.append("private static void " + METHOD + place + "(" + gameType + " game)")
                    .append(" throws java.lang.Exception {" + lines + "}");
        }
        return """
                package %1$s; %2$s public final class %3$s implements %4$s<%5$s, java.lang.Integer> { %7$s
                    public void execute(%5$s game, java.lang.Integer rule) throws java.lang.Exception {
                        switch (rule) {
                %6$s        }
                    }
                }
                """.formatted(
                        name.substring(0, name.lastIndexOf('.')),
                        imports.replace('\n', ' '),
                        Vocabulary.lastName(name),
                        Block2.class.getName(),
                        gameType,
                        cases,
                        methods);
    }

    /** The rules that Drools would have generated, around an instance of the file's class. */
    @SuppressWarnings("unchecked") // As classOf writes it.
    static Model modelOf(Compiled compiled, Object instance) {
        Block2<Object, Integer> consequences = (Block2<Object, Integer>) instance;
        ParameterizedType block = (ParameterizedType) instance.getClass().getGenericInterfaces()[0];
        Class<Object> gameType = (Class<Object>) block.getActualTypeArguments()[0];
        String rulePackage =
                compiled.source().first().builtIn() ? JavaGenerator.BUILT_IN_PACKAGE : JavaGenerator.USERS_PACKAGE;
        Global<Object> game = DSL.globalOf(gameType, rulePackage, GAME);
        ModelImpl model = new ModelImpl(compiled.id()).addGlobal(game);
        for (int place = 0; place < compiled.rules().size(); place++) {
            RuleInfo info = compiled.rules().get(place);
            RuleBuilder rule =
                    PatternDSL.rule(rulePackage, info.name()).attribute(Rule.Attribute.RULEFLOW_GROUP, GROUP);
            if (!info.cr().isEmpty() && !compiled.source().confined()) {
                rule.metadata("cr", String.join(", ", info.cr()));
            }
            int number = place;
            model.addRule(rule.build(
                    PatternDSL.pattern(DSL.declarationOf(Cards.class, "$cards")),
                    DSL.on(game).execute(referee -> consequences.execute(referee, number))));
        }
        return model;
    }
}
