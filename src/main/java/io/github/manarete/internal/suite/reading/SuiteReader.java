package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.files.yaml.Yaml;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a suite's own keys and lists its scenarios. It throws {@link InputException} if the whole file is unusable. */
public final class SuiteReader {
    private SuiteReader() {}

    public static Suite read(Path file) {
        return read(file, TextFiles.read(file));
    }

    /** Reads the text as if it were in that file, which need not exist. */
    public static Suite read(Path file, String text) {
        Node root = Yaml.parse(file.toString(), text);
        if (root.isBlank()) {
            throw new InputException(file.toString(), "this file is empty", "Begin it with \"scenarios:\".");
        }
        Fields suite = new Fields(root, "a suite", Keys.SUITE);
        Node scenarios = suite.required("scenarios");
        if (!(scenarios instanceof Node.Sequence list) || list.items().isEmpty()) {
            throw scenarios.error("\"scenarios\" is not a list of scenarios", "Begin each one with \"- name:\".");
        }
        return new Suite(
                file.toString(),
                suite.or("suite", Values::text, String.valueOf(file.getFileName())),
                suite.or("rules", node -> Values.list(node, item -> rules(file, item)), List.of()),
                suite.or("cards", node -> Values.list(node, SuiteCardReader::read), List.of()),
                items(list.items()));
    }

    private static Suite.RulesPath rules(Path file, Node node) {
        try {
            return new Suite.RulesPath(file.resolveSibling(Values.text(node).replace('\\', '/')), node.line());
        } catch (InvalidPathException e) {
            throw node.error("this is not a path: " + e.getReason(), "Name a DRL file or a folder.");
        }
    }

    private static List<Suite.Item> items(List<Node> nodes) {
        List<Suite.Item> items = new ArrayList<>();
        Map<String, Integer> lines = new HashMap<>();
        for (Node node : nodes) {
            String name = texts(node, "name").stream().findFirst().orElse("scenario " + (items.size() + 1));
            items.add(new Suite.Item(name, texts(node, "tags"), node, lines.getOrDefault(name, 0)));
            lines.putIfAbsent(name, node.line());
        }
        return List.copyOf(items);
    }

    /** What can be made of a key's value, however malformed the scenario is. */
    private static List<String> texts(Node scenario, String key) {
        List<Node.Pair> pairs = scenario instanceof Node.Mapping mapping ? mapping.pairs() : List.of();
        return pairs.stream()
                .filter(pair -> pair.key().text().equalsIgnoreCase(key))
                .flatMap(pair -> Values.items(pair.value()).stream())
                .filter(Node.Scalar.class::isInstance)
                .map(Values::anyText)
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
