package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.cards.data.SetFields;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import java.util.List;

/** Reads an item of a suite's {@code cards}. */
final class SuiteCardReader {
    private static final List<String> FACE = Keys.join(Keys.CARD_FACE, SetFields.IGNORED);
    private static final List<String> CARD = Keys.join(Keys.CARD, SetFields.IGNORED);

    private SuiteCardReader() {}

    static SuiteCard read(Node node) {
        Fields card = new Fields(node, "a card", CARD);
        List<SuiteCard.Face> faces = card.or(
                "card_faces", list -> Values.list(list, face -> face(new Fields(face, "a face", FACE))), List.of());
        return new SuiteCard(
                node.line(),
                Values.text(card.required("name")),
                card.or("layout", Values::text, faces.size() > 1 ? "transform" : "normal"),
                faces.isEmpty() ? List.of(face(card)) : faces);
    }

    private static SuiteCard.Face face(Fields face) {
        return new SuiteCard.Face(
                Values.text(face.required("name")),
                face.or("mana_cost", Values::anyText, ""),
                Values.text(face.required("type_line")),
                face.or("oracle_text", Values::anyText, ""),
                face.or("power", Values::anyText, ""),
                face.or("toughness", Values::anyText, ""),
                face.or("loyalty", Values::anyText, ""),
                face.or("defense", Values::anyText, ""),
                face.orNull(
                        face.states("colors") ? "colors" : "color_indicator", node -> Values.list(node, Values::text)));
    }
}
