package io.github.manarete.internal.files.yaml;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.yaml.Node.Mapping;
import io.github.manarete.internal.files.yaml.Node.Pair;
import io.github.manarete.internal.files.yaml.Node.Scalar;
import io.github.manarete.internal.files.yaml.Node.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;

/** Builds the tree from the parser's events, so that a limit is met before the memory or the stack is spent. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 50;

    /** An alias counts as everything that it stands for. */
    private static final int MAX_NODES = 1_000_000;

    private static final Pattern MANA_SYMBOL = Pattern.compile("[A-Za-z0-9](/[A-Za-z]){0,2}|\\d\\d");

    private final String file;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int nodes;
    private int deepest;

    private record Anchored(Node node, int size, int height) {}

    TreeBuilder(String file, Iterator<Event> events) {
        this.file = file;
        this.events = events;
    }

    Node document() {
        Node root = new Scalar(file, 1, "", true);
        while (events.hasNext()) {
            if (events.next() instanceof DocumentStartEvent) {
                Node next = node(events.next(), 1);
                if (root.isBlank()) {
                    root = next;
                } else if (!next.isBlank()) {
                    throw next.error("a second YAML document begins here", "Keep one suite in a file.");
                }
            }
        }
        return root;
    }

    private Node node(Event event, int depth) {
        int line = event.getStartMark().map(mark -> mark.getLine() + 1).orElse(0);
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAlias().getValue(), line, depth);
        }
        int nodesBefore = nodes;
        int deepestBefore = deepest;
        deepest = 0;
        count(1, depth, line);
        Node node;
        if (event instanceof SequenceStartEvent start) {
            node = new Sequence(file, line, children(depth), start.isFlow());
        } else if (event instanceof MappingStartEvent start) {
            node = mapping(line, children(depth), start.isFlow());
        } else {
            ScalarEvent scalar = (ScalarEvent) event;
            node = new Scalar(file, line, scalar.getValue(), scalar.isPlain());
        }
        Anchored anchored = new Anchored(node, nodes - nodesBefore, deepest - depth);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node alias(String name, int line, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            String hint = Spelling.hint(name, anchors.keySet(), "Put quotes around text that begins with *.");
            throw new InputException(file, line, "no anchor &" + name + " comes before this alias", hint);
        }
        count(anchored.size(), depth + anchored.height(), line);
        return anchored.node();
    }

    private void count(int size, int depth, int line) {
        nodes += size;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw new InputException(
                    file, line, "nested deeper than the limit of " + MAX_DEPTH, "Look for unclosed brackets.");
        }
        if (nodes > MAX_NODES) {
            throw new InputException(
                    file,
                    line,
                    "over the limit of " + MAX_NODES + " values, counting what aliases stand for",
                    "Split the suite, or use fewer aliases.");
        }
    }

    private List<Node> children(int depth) {
        List<Node> children = new ArrayList<>();
        for (Event event = events.next(); !(event instanceof CollectionEndEvent); event = events.next()) {
            children.add(node(event, depth + 1));
        }
        return List.copyOf(children);
    }

    private Node mapping(int line, List<Node> children, boolean flow) {
        List<Pair> pairs = new ArrayList<>();
        List<Pair> merged = new ArrayList<>();
        for (int i = 0; i < children.size(); i += 2) {
            Node value = children.get(i + 1);
            if (!(children.get(i) instanceof Scalar key)) {
                throw children.get(i).error("a key must be text", "Put quotes around text that has braces.");
            }
            if (key.plain() && key.text().equals("<<")) {
                merged.addAll(pairsToMerge(value));
            } else {
                pairs.add(new Pair(key, value));
            }
        }
        if (!merged.isEmpty()) {
            Set<String> keys = new HashSet<>();
            pairs.forEach(pair -> keys.add(pair.key().text()));
            merged.stream().filter(pair -> keys.add(pair.key().text())).forEach(pairs::add);
        }
        // To YAML, {G} is a map of one key with no value.
        if (flow && pairs.size() == 1 && pairs.get(0).value().isBlank()) {
            String key = pairs.get(0).key().text();
            if (MANA_SYMBOL.matcher(key).matches()) {
                return new Scalar(file, line, "{" + key + "}", false);
            }
        }
        return new Mapping(file, line, List.copyOf(pairs), flow);
    }

    private static List<Pair> pairsToMerge(Node value) {
        List<Pair> pairs = new ArrayList<>();
        for (Node source : value instanceof Sequence list ? list.items() : List.of(value)) {
            if (!(source instanceof Mapping mapping)) {
                throw source.error("<< merges only maps", "Give it an alias of a map.");
            }
            pairs.addAll(mapping.pairs());
        }
        return pairs;
    }
}
