package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.drl.ast.descr.TypeFieldDescr;

/** What the {@link ClassInspector} cannot see of confined DRL: what Drools would run itself, and whose a name is. */
final class Confinement {
    private static final Set<String> FIELD_ANNOTATIONS = Set.of("key", "position");
    private static final Pattern PLAIN_NAME = Pattern.compile("(?:[\\p{L}\\d_$.<>\\[\\]?]|, *+)++");

    /** Strings, characters, words and operators, which Java and DRL divide up alike. */
    private static final Pattern PLAIN_VALUE = Pattern.compile("(?:(?!\"\"\")\"(?:[^\"\\\\\\r\\n]|\\\\[^u])*+\""
            + "|'(?:[^'\\\\\\r\\n]|\\\\[^u])'|/(?![/*])|[\\p{L}\\d\\s_$.,()\\[\\]<>+*%!=&|?:^~-])++");

    private Confinement() {}

    /** Refuses the declarations that have Drools construct a class, or evaluate text, by itself. */
    static void checkDeclarations(ParsedFile parsed, Source source) {
        PackageDescr tree = parsed.tree();
        DrlFile file = parsed.file();
        if (!tree.getAccumulateImports().isEmpty()) {
            throw source.refusal(file, tree.getAccumulateImports().get(0).getStartCharacter(), "import accumulate");
        }
        if (tree.getUnit() != null) {
            throw source.refusal(file, tree.getUnit().getStartCharacter(), "a rule unit");
        }
        if (!tree.getEnumDeclarations().isEmpty()) {
            throw source.refusal(file, tree.getEnumDeclarations().get(0).getStartCharacter(), "declare enum");
        }
        tree.getTypeDeclarations().forEach(type -> checkType(type, file, source));
    }

    /**
     * Drools pastes a declared type's text into Java, and loads that class before it can be inspected. That is harmless
     * as long as the class has no static code, so no piece of the text may reach out of its place.
     */
    private static void checkType(TypeDeclarationDescr type, DrlFile file, Source source) {
        int start = Math.max(0, type.getStartCharacter());
        List<String> names = new ArrayList<>(List.of(type.getTypeName()));
        type.getSuperTypes().forEach(supertype -> names.add(supertype.getFullName()));
        List<AnnotationDescr> annotations = new ArrayList<>(type.getAnnotations());
        for (TypeFieldDescr field : type.getFields().values()) {
            names.addAll(List.of(field.getFieldName(), field.getPattern().getObjectType()));
            annotations.addAll(field.getAnnotations());
            String value = field.getInitExpr();
            if (value != null && !PLAIN_VALUE.matcher(value).matches()) {
                throw source.refusal(
                        file,
                        file.text().indexOf(value, start),
                        "braces, comments or Unicode escapes in a field's value");
            }
        }
        for (AnnotationDescr annotation : annotations) {
            if (!FIELD_ANNOTATIONS.contains(annotation.getName())
                    || !annotation.getValueMap().values().stream()
                            .allMatch(value -> value.toString().matches("\\d*"))) {
                String written = "@" + annotation.getName();
                throw source.refusal(file, Math.max(start, file.code().indexOf(written, start)), written);
            }
        }
        if (!names.stream().allMatch(name -> PLAIN_NAME.matcher(name).matches())) {
            throw source.refusal(file, start, "such a name in a declared type");
        }
    }

    /**
     * The inspector lets a source call its own classes, so each of their names must mean that class and no other: not
     * the host's, which would be loaded in its place, nor one of another source.
     */
    static void checkNames(List<Compiled> all, ClassLoader host) {
        Map<String, Integer> definitions = new HashMap<>();
        all.forEach(compiled -> compiled.classes().keySet().forEach(name -> definitions.merge(name, 1, Integer::sum)));
        for (Compiled compiled : all) {
            Source source = compiled.source();
            Optional<String> taken = compiled.classes().keySet().stream()
                    .filter(name -> source.confined() && !name.contains(compiled.id()))
                    .filter(name -> definitions.getOrDefault(name, 0) > 1
                            || name.startsWith("java.")
                            || host.getResource(name.replace('.', '/') + ".class") != null)
                    .findFirst();
            if (taken.isPresent()) {
                DrlFile file = source.untrusted().get(0);
                throw file.error(
                        Math.max(0, file.code().indexOf("package")),
                        "the name " + taken.get() + " is taken",
                        "Choose another package, or name none.");
            }
        }
    }

    /** The refusal behind an error, if the error is at a class that the compilers were not shown. */
    static Optional<InputException> behind(InputException error, Source source, List<Forbidden> hidden) {
        List<RulePart> files = source.files().stream()
                .filter(file -> file.name().equals(error.file()))
                .map(file -> error.line() > 0 ? RulePart.line(file, error.line()) : RulePart.whole(file))
                .toList();
        return hidden.stream().flatMap(type -> type.in(files, source).stream()).findFirst();
    }
}
