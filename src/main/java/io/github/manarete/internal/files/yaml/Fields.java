package io.github.manarete.internal.files.yaml;

import io.github.manarete.internal.files.yaml.Node.Mapping;
import io.github.manarete.internal.files.yaml.Node.Pair;
import io.github.manarete.internal.files.yaml.Node.Scalar;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A map whose keys come from a fixed list, in any letter case. Any other key, and a repeated one, is an error. */
public final class Fields {
    private final Node node;
    private final String what;
    private final Map<String, Pair> pairs = new LinkedHashMap<>();

    /** Errors call the map {@code what}, as in "a step". A blank node is an empty map. */
    public Fields(Node node, String what, Collection<String> keys) {
        this.node = node;
        this.what = what;
        for (Pair pair : rejoined(node, what, keys)) {
            Scalar written = pair.key();
            String key = Values.find(written.text(), keys)
                    .orElseThrow(() -> Values.unknown(written, "key \"" + written.text() + "\" in " + what, keys));
            if (pairs.put(key, pair) != null) {
                throw written.error("\"" + key + "\" appears twice in " + what, "Keep one of them.");
            }
        }
    }

    /** Puts back together a value that YAML split at its comma, as in <code>{cast: Yarok, the Desecrated}</code>. */
    private static List<Pair> rejoined(Node node, String what, Collection<String> keys) {
        List<Pair> joined = new ArrayList<>();
        for (Pair pair : Values.pairs(node, what)) {
            int last = joined.size() - 1;
            if (last >= 0
                    && node instanceof Mapping mapping
                    && mapping.flow()
                    && pair.value().isBlank()
                    && Values.find(pair.key().text(), keys).isEmpty()
                    && joined.get(last).value() instanceof Scalar start
                    && start.plain()) {
                String text = start.text() + ", " + pair.key().text();
                joined.set(last, new Pair(joined.get(last).key(), new Scalar(start.file(), start.line(), text, true)));
            } else {
                joined.add(pair);
            }
        }
        return joined;
    }

    public int line() {
        return node.line();
    }

    /** The line that the key is on, or the map's own if it is absent. */
    public int line(String key) {
        Pair pair = pairs.get(key);
        return pair == null ? line() : pair.key().line();
    }

    /** The keys that are present, in the order written. */
    public Set<String> keys() {
        return Collections.unmodifiableSet(pairs.keySet());
    }

    public boolean has(String key) {
        return pairs.containsKey(key);
    }

    /** Whether the key is there with a value. */
    public boolean states(String key) {
        return stated(key).isPresent();
    }

    private Optional<Node> stated(String key) {
        return get(key).filter(value -> !value.isBlank());
    }

    public Optional<Node> get(String key) {
        return Optional.ofNullable(pairs.get(key)).map(Pair::value);
    }

    public Node required(String key) {
        return get(key).orElseThrow(() -> node.error(what + " needs \"" + key + "\"", "Add that key."));
    }

    /** The key's value as the reader makes it, or null if the key is absent or has no value. */
    public <T> @Nullable T orNull(String key, Function<Node, T> reader) {
        return stated(key).map(reader).orElse(null);
    }

    /** As {@link #orNull}, for a list or a map, where a key with no value states that it is empty. */
    public <T> @Nullable List<T> listOrNull(String key, Function<Node, List<T>> reader) {
        return get(key).map(reader).orElse(null);
    }

    /** The key's value as the reader makes it, or {@code otherwise} if the key is absent or has no value. */
    public <T> T or(String key, Function<Node, T> reader, T otherwise) {
        return stated(key).map(reader).orElse(otherwise);
    }

    /** The one key of these that says what kind of thing the map is. */
    public String kind(List<String> kinds) {
        List<String> present = pairs.keySet().stream().filter(kinds::contains).toList();
        if (present.isEmpty()) {
            throw node.error(what + " does not say what it is", "Give it one of: " + String.join(", ", kinds) + ".");
        }
        if (present.size() > 1) {
            throw node.error(
                    what + " has both \"" + present.get(0) + "\" and \"" + present.get(1) + "\"",
                    "Make each an item of its own in the list.");
        }
        return present.get(0);
    }

    /** Refuses any key but {@code kind} and those that go with it. */
    public void limitTo(String kind, List<String> companions) {
        pairs.forEach((key, pair) -> {
            if (!key.equals(kind) && !companions.contains(key)) {
                throw pair.key()
                        .error(
                                "\"" + key + "\" does not go with \"" + kind + "\"",
                                "Beside it you may write: " + String.join(", ", companions) + ".");
            }
        });
    }
}
