package io.github.manarete.internal.files.yaml;

import io.github.manarete.internal.files.InputException;
import java.util.List;

/** A piece of a YAML file. Scalars are never typed, so {@code 603.10} keeps its zero and {@code no} can be a name. */
public sealed interface Node {
    String file();

    int line();

    /** The error for a problem at this node. */
    default InputException error(String problem, String hint) {
        return new InputException(file(), line(), problem, hint);
    }

    /** Whether no value was written here. */
    default boolean isBlank() {
        return this instanceof Scalar scalar
                && scalar.plain()
                && (scalar.text().isEmpty()
                        || scalar.text().equals("~")
                        || scalar.text().equals("null"));
    }

    /** Text, which is {@code plain} if it stood without quotes. */
    record Scalar(String file, int line, String text, boolean plain) implements Node {}

    /** A list, which is {@code flow} if it stood in brackets. */
    record Sequence(String file, int line, List<Node> items, boolean flow) implements Node {}

    /** A map in the order written, with any repeated keys; {@code flow} if it stood in braces. */
    record Mapping(String file, int line, List<Pair> pairs, boolean flow) implements Node {}

    /** A key and its value. */
    record Pair(Scalar key, Node value) {}
}
