package io.github.manarete.internal.files.yaml;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.yaml.Node.Mapping;
import io.github.manarete.internal.files.yaml.Node.Pair;
import io.github.manarete.internal.files.yaml.Node.Scalar;
import io.github.manarete.internal.files.yaml.Node.Sequence;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Reads a node as the kind of value that its place calls for, or throws an {@link InputException} at its line. */
public final class Values {
    private Values() {}

    /** Text that is not empty, with no outer spaces. */
    public static String text(Node node) {
        if (node instanceof Scalar scalar && !node.isBlank() && !scalar.text().isBlank()) {
            return scalar.text().strip();
        }
        throw expected(node, "text", "Write it here, in quotes if it contains any of : , { } [ ]");
    }

    /** Text that may be empty. */
    public static String anyText(Node node) {
        return node instanceof Scalar scalar ? scalar.text().strip() : text(node);
    }

    public static long number(Node node, long least, long most) {
        String hint = "Write a whole number from " + least + " to " + most + ".";
        if (node instanceof Scalar scalar) {
            try {
                long number = Long.parseLong(scalar.text().strip().replace('−', '-'));
                if (number < least || number > most) {
                    throw node.error(number + " is out of range", hint);
                }
                return number;
            } catch (NumberFormatException e) {
                throw expected(node, "a whole number", hint);
            }
        }
        throw expected(node, "a whole number", hint);
    }

    public static int integer(Node node) {
        return (int) number(node, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** A whole number that is not negative. */
    public static int count(Node node) {
        return (int) number(node, 0, Integer.MAX_VALUE);
    }

    /** A whole number from 1. */
    public static int ordinal(Node node) {
        return (int) number(node, 1, Integer.MAX_VALUE);
    }

    public static boolean flag(Node node) {
        return flagIfAny(node).orElseThrow(() -> expected(node, "yes or no", "Write true, false, yes or no."));
    }

    /** The truth value, if that is what the node is. */
    public static Optional<Boolean> flagIfAny(Node node) {
        return switch (node instanceof Scalar scalar ? scalar.text().strip().toLowerCase(Locale.ROOT) : "") {
            case "true", "yes" -> Optional.of(true);
            case "false", "no" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    /** One of the words, in any letter case. Errors call it {@code what}, as in "player". */
    public static String word(Node node, String what, Collection<String> words) {
        String text = text(node);
        return find(text, words).orElseThrow(() -> unknown(node, what + " \"" + text + "\"", words));
    }

    /** The value that has the node's word as its spelling. */
    public static <T> T oneOf(Node node, String what, List<T> values, Function<T, String> spelling) {
        List<String> words = values.stream().map(spelling).toList();
        return values.get(words.indexOf(word(node, what, words)));
    }

    /** The items of a list. Nothing is an empty list, and anything else a list of one. */
    public static List<Node> items(Node node) {
        if (node instanceof Sequence sequence) {
            return sequence.items();
        }
        return node.isBlank() ? List.of() : List.of(node);
    }

    public static <T> List<T> list(Node node, Function<Node, T> reader) {
        return items(node).stream().map(reader).toList();
    }

    /** The pairs of a map. Nothing is an empty map. */
    public static List<Pair> pairs(Node node, String what) {
        if (node instanceof Mapping mapping) {
            return mapping.pairs();
        }
        if (node.isBlank()) {
            return List.of();
        }
        throw expected(node, what, "Write it as keys and values, with a space after each colon: {key: value}.");
    }

    /** Whether the node is a map with this key. */
    public static boolean hasKey(Node node, String key) {
        return node instanceof Mapping mapping
                && mapping.pairs().stream().anyMatch(pair -> pair.key().text().equalsIgnoreCase(key));
    }

    static Optional<String> find(String text, Collection<String> words) {
        if (words.contains(text)) {
            return Optional.of(text);
        }
        String folded = Spelling.fold(text);
        return words.stream().filter(word -> Spelling.fold(word).equals(folded)).findFirst();
    }

    static InputException unknown(Node node, String what, Collection<String> words) {
        String all = "Use one of: " + String.join(", ", words) + ".";
        return node.error("unknown " + what, Spelling.hint(anyText(node), words, all));
    }

    private static InputException expected(Node node, String wanted, String hint) {
        String found;
        if (node instanceof Scalar scalar) {
            found = node.isBlank() || scalar.text().isBlank() ? "nothing" : "\"" + scalar.text() + "\"";
        } else {
            found = node instanceof Sequence ? "a list" : "a map";
        }
        return node.error("expected " + wanted + " but found " + found, hint);
    }
}
