package io.github.manarete.internal.drools.rulebase;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Checks the declarations that Drools would accept in silence, or answer by logging generated Java. */
record Declarations(ParsedFile parsed, Vocabulary vocabulary) {
    private static final Pattern TYPE_NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\d_$.]*+");

    void check() {
        DrlFile file = parsed.file();
        if (file.builtIn() && !file.namedPackage().isEmpty()) {
            throw file.error(file.code().indexOf("package"), "a built-in file names no package", "Remove this line.");
        }
        parsed.tree().getGlobals().forEach(global -> checkType(global.getType(), global));
        parsed.tree().getTypeDeclarations().stream()
                .flatMap(type -> type.getFields().values().stream())
                .forEach(field -> checkType(field.getPattern().getObjectType(), field));
        parsed.tree().getRules().forEach(this::checkBindings);
    }

    private void checkType(String type, BaseDescr declaration) {
        Matcher name = TYPE_NAME.matcher(type);
        if (name.lookingAt() && !vocabulary.isType(name.group())) {
            int offset = parsed.file().code().indexOf(name.group(), declaration.getStartCharacter());
            throw new UnknownNames(parsed.file(), vocabulary).type(Math.max(0, offset), name.group());
        }
    }

    /** Drools takes a second {@code $card : ...} to mean the same fact as the first, so the rule would never fire. */
    private void checkBindings(RuleDescr rule) {
        Set<String> bound = new HashSet<>();
        for (BaseDescr condition : rule.getLhs().getDescrs()) {
            if (condition instanceof PatternDescr pattern
                    && pattern.getIdentifier() != null
                    && !pattern.isUnification()
                    && !bound.add(pattern.getIdentifier())) {
                String name = pattern.getIdentifier();
                int offset = parsed.file().code().lastIndexOf(name, pattern.getStartCharacter());
                throw parsed.file()
                        .error(Math.max(0, offset), "\"" + name + "\" is bound twice", "Rename one of them.");
            }
        }
    }
}
