package io.github.manarete.internal.docs;

import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithJavadoc;
import com.github.javaparser.javadoc.Javadoc;
import com.github.javaparser.javadoc.JavadocBlockTag;
import io.github.manarete.fact.AgendaGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The part of the reference that is about one type, in Markdown. */
final class Section {
    private static final Set<String> EVERY_OBJECTS = Set.of("equals", "hashCode", "toString");
    private static final Pattern CODE =
            Pattern.compile("\\{@(code|link|linkplain|value)\\s+((?:[^{}]|\\{[^{}]*})*)}|<code>(.*?)</code>");

    private final TypeDeclaration<?> type;
    private final List<String> rows = new ArrayList<>();

    private Section(TypeDeclaration<?> type) {
        this.type = type;
    }

    static String of(TypeDeclaration<?> type, String remark) {
        return new Section(type).write("## " + type.getNameAsString(), remark);
    }

    private String write(String heading, String remark) {
        StringBuilder text = new StringBuilder(
                "\n" + heading + "\n\n" + (description(type) + supertypes()).strip() + "\n\n" + remark);
        if (type instanceof EnumDeclaration choices) {
            constants(choices, text);
        } else if (type instanceof RecordDeclaration record) {
            record.getParameters()
                    .forEach(component -> row(
                            component.getNameAsString(), typeOf(component), tags(type, component.getNameAsString())));
        }
        type.getFields().stream().filter(this::visible).forEach(this::field);
        type.getMethods().stream().filter(this::visible).forEach(this::method);
        if (!rows.isEmpty()) {
            text.append("| name | type | meaning |\n| --- | --- | --- |\n").append(String.join("", rows));
        }
        StringBuilder whole = new StringBuilder(text.toString().stripTrailing() + "\n");
        for (BodyDeclaration<?> member : type.getMembers()) {
            if (member instanceof TypeDeclaration<?> nested
                    && (nested.isPublic() || (isInterface() && !nested.isPrivate()))) {
                whole.append(new Section(nested)
                        .write("### " + heading.replaceFirst("#+ ", "") + "." + nested.getNameAsString(), ""));
            }
        }
        return whole.toString();
    }

    private String supertypes() {
        return type instanceof RecordDeclaration record
                        && record.getImplementedTypes().stream()
                                .anyMatch(parent -> parent.getNameAsString().equals("Event"))
                ? " It has all that an [`Event`](facts.md#event) has."
                : "";
    }

    private void constants(EnumDeclaration choices, StringBuilder text) {
        boolean groups = choices.getNameAsString().equals("AgendaGroup");
        if (choices.getEntries().stream().noneMatch(NodeWithJavadoc::hasJavaDocComment)) {
            text.append(choices.getEntries().stream()
                    .map(entry -> "`" + entry.getName() + "`")
                    .collect(Collectors.joining(", ", "", "\n\n")));
            return;
        }
        text.append("| name | meaning |\n| --- | --- |\n");
        choices.getEntries().forEach(entry -> text.append("| `")
                .append(groups ? AgendaGroup.valueOf(entry.getNameAsString()).drlName() : entry.getNameAsString())
                .append("` | ")
                .append(description(entry))
                .append(" |\n"));
        text.append('\n');
    }

    private boolean isInterface() {
        return type instanceof ClassOrInterfaceDeclaration declared && declared.isInterface();
    }

    private boolean visible(FieldDeclaration field) {
        return field.isPublic() || isInterface();
    }

    private boolean visible(MethodDeclaration method) {
        // What a record inherits is described with its interface, unless it has something of its own to say.
        return (method.isPublic() || (isInterface() && !method.isPrivate()))
                && !EVERY_OBJECTS.contains(method.getNameAsString())
                && (!method.isAnnotationPresent(Override.class) || method.hasJavaDocComment());
    }

    private void field(FieldDeclaration field) {
        field.getVariables()
                .forEach(variable -> row(variable.getNameAsString(), variable.getTypeAsString(), description(field)));
    }

    private void method(MethodDeclaration method) {
        String parameters = method.getParameters().stream()
                .map(parameter -> typeOf(parameter) + " " + parameter.getName())
                .collect(Collectors.joining(", ", "(", ")"));
        String notes = method.getParameters().stream()
                .map(Parameter::getNameAsString)
                .filter(name -> !tags(method, name).isEmpty())
                .map(name -> " `" + name + "`: " + tags(method, name) + ".")
                .collect(Collectors.joining());
        boolean vocabulary = type instanceof ClassOrInterfaceDeclaration && !isInterface();
        String owner = method.isStatic() && !vocabulary
                ? type.getNameAsString() + "."
                : type.getNameAsString().equals("Referee") ? "game." : vocabulary && !method.isStatic() ? "." : "";
        row(owner + method.getName() + parameters, method.getTypeAsString(), (description(method) + notes).strip());
    }

    private static String typeOf(Parameter parameter) {
        return parameter.getTypeAsString() + (parameter.isVarArgs() ? "..." : "");
    }

    private void row(String name, String valueType, String meaning) {
        rows.add("| `" + name + "` | " + (valueType.equals("void") ? "" : "`" + valueType + "`") + " | " + meaning
                + " |\n");
    }

    private static String description(NodeWithJavadoc<?> node) {
        return node.getJavadoc()
                .map(doc -> markdown(doc.getDescription().toText()))
                .orElse("");
    }

    private static String tags(NodeWithJavadoc<?> node, String parameter) {
        return node.getJavadoc().map(Javadoc::getBlockTags).orElse(List.of()).stream()
                .filter(tag -> tag.getType() == JavadocBlockTag.Type.PARAM
                        && tag.getName().orElse("").equals(parameter))
                .map(tag -> markdown(tag.getContent().toText()))
                .collect(Collectors.joining());
    }

    private static String markdown(String javadoc) {
        String line = javadoc.replace("<p>", " ").replaceAll("\\s+", " ").strip();
        return CODE.matcher(line)
                .replaceAll(code -> Matcher.quoteReplacement("`" + code(code) + "`"))
                .replace("|", "\\|");
    }

    private static String code(MatchResult found) {
        if (found.group(1) == null) {
            return found.group(3);
        }
        return found.group(1).equals("code")
                ? found.group(2)
                : found.group(2).replaceFirst("^#", "").replace('#', '.');
    }
}
