package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Words the errors about a name that stands for nothing, each with the nearest one that does. */
record UnknownNames(DrlFile file, Vocabulary vocabulary) {
    private static final int MOST_LISTED = 30;
    private static final List<String> INHERITED =
            List.of("equals", "hashCode", "toString", "compareTo", "describeConstable");

    InputException type(int offset, String name) {
        int dot = name.lastIndexOf('.');
        List<String> known = dot < 0 ? vocabulary.typeNames() : vocabulary.typesIn(name.substring(0, dot));
        return file.error(
                offset,
                "unknown type \"" + name + "\"",
                Spelling.hint(name.substring(dot + 1), known, "Check its spelling, and that it is imported."));
    }

    /** {@code kind} is "property" or "method"; {@code others} are further names that would be right in its place. */
    InputException member(int offset, String kind, String name, Class<?> owner, List<String> others) {
        List<String> members = new ArrayList<>(Vocabulary.membersOf(owner));
        members.removeAll(INHERITED);
        String listed = String.join(", ", members.subList(0, Math.min(MOST_LISTED, members.size())));
        String otherwise =
                "It has " + (members.isEmpty() ? "none" : listed) + (members.size() > MOST_LISTED ? " and more." : ".");
        return file.error(
                offset,
                owner.getSimpleName() + " has no " + kind + " \"" + name + "\"",
                Spelling.hint(
                        name, Stream.concat(members.stream(), others.stream()).toList(), otherwise));
    }

    /** {@code kind} is "variable" or "function". */
    InputException bare(int offset, String kind, String name, List<String> variables) {
        if (kind.equals("name") && !vocabulary.functions(name).isEmpty()) {
            return file.error(offset, "\"" + name + "\" is a function", "Call it, with brackets: " + name + "()");
        }
        List<String> known = new ArrayList<>(variables);
        known.addAll(vocabulary.bareNames());
        known.addAll(vocabulary.typeNames());
        known.remove(name);
        String otherwise = name.startsWith("$")
                ? "Bind it in an earlier pattern, outside any \"not\" or \"exists\": " + name + " : Type(...)"
                : "Check its spelling, and that it is imported.";
        return file.error(offset, "unknown " + kind + " \"" + name + "\"", Spelling.hint(name, known, otherwise));
    }
}
