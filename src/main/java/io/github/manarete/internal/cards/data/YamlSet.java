package io.github.manarete.internal.cards.data;

import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.files.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a set in YAML: a list of cards, alone or under {@code cards} as in a suite. */
final class YamlSet {
    private static final Pattern START = Pattern.compile("(?im)^(?:cards *:|- +\\{? *name *:)");
    private static final String FACES = "card_faces";

    private YamlSet() {}

    static boolean fits(String file, String head) {
        return file.matches("(?is).*\\.ya?ml") || START.matcher(head).find();
    }

    static void read(String file, String text, Records.Sink sink) {
        Node root = Yaml.parse(file, text);
        List<Node.Pair> top = root instanceof Node.Mapping mapping ? mapping.pairs() : List.of();
        if (root instanceof Node.Sequence) {
            cards(root, new SetCards(sink));
        } else if (!Values.hasKey(root, "cards")) {
            throw root.error("there are no cards in this file", "List them under \"cards:\", as in a suite.");
        }
        SetCards cards = new SetCards(sink);
        for (Node.Pair pair : top) {
            if (pair.key().text().equalsIgnoreCase("cards")) {
                cards(pair.value(), cards);
            } else if (pair.key().text().equalsIgnoreCase("rules")) {
                sink.note(
                        "a set file loads no DRL: name its \"rules\" with --rules",
                        pair.key().line());
            }
        }
    }

    private static void cards(Node list, SetCards cards) {
        if (list instanceof Node.Mapping byName
                && byName.pairs().stream().allMatch(pair -> pair.value() instanceof Node.Mapping)) {
            byName.pairs().forEach(pair -> card(pair.value(), pair.key().text(), cards));
        } else {
            Values.items(list).forEach(card -> card(card, "", cards));
        }
    }

    private static void card(Node node, String name, SetCards cards) {
        List<Map<String, String>> faces = new ArrayList<>();
        Map<String, String> whole = face(node, faces);
        if (faces.isEmpty()) {
            whole.putIfAbsent(SetFields.NAME, name);
            faces.add(whole);
        } else {
            faces.get(0).put("layout", whole.getOrDefault("layout", ""));
        }
        cards.add(faces, node.line());
    }

    /** The fields of a card or face. Any faces within it are added to the list. */
    private static Map<String, String> face(Node node, List<Map<String, String>> faces) {
        List<String> keys = new ArrayList<>();
        for (Node.Pair pair : Values.pairs(node, "a card")) {
            String key = pair.key().text();
            if (key.equals(FACES)
                    || SetFields.isNote(key)
                    || SetFields.field(key).isPresent()) {
                keys.add(key);
            } else if (!pair.value().isBlank()) {
                throw pair.key().error("unknown key \"" + key + "\" in a card", SetFields.hint(key));
            }
        }
        Fields fields = new Fields(node, "a card", keys);
        Map<String, String> face = new HashMap<>();
        for (String key : fields.keys()) {
            Node value = fields.required(key);
            String field = SetFields.field(key).orElse("");
            if (key.equals(FACES)) {
                Values.items(value).forEach(each -> faces.add(face(each, new ArrayList<>())));
            } else if (!field.isEmpty() && !value.isBlank() && face.put(field, text(field, value)) != null) {
                throw value.error("this card has its " + field + " twice", "Keep one of them.");
            }
        }
        if (fields.states("keywords")) {
            face.put(
                    SetFields.TEXT,
                    CsvSet.withKeywords(
                            String.join(", ", Values.list(fields.required("keywords"), Values::anyText)),
                            face.getOrDefault(SetFields.TEXT, "")));
        }
        return face;
    }

    private static String text(String field, Node value) {
        return String.join(field.equals(SetFields.TEXT) ? "\n" : " ", Values.list(value, Values::anyText));
    }
}
