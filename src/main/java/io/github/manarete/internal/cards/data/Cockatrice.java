package io.github.manarete.internal.cards.data;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.files.Xml;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads Cockatrice's card databases, of versions 3 and 4, into records of Scryfall's shape. */
final class Cockatrice {
    private static final Pattern BETWEEN_FACES = Pattern.compile("\\s*\\n-{3}\\n\\s*");
    private static final String FORMAT = "format-";

    /** The other face of a double-faced card is an entry of its own. */
    private static final String OTHER_FACE = "other face";

    private final Map<String, Element> cards = new LinkedHashMap<>();

    /** The texts within one {@code card}, by the names of their elements. */
    private record Element(int line, Map<String, String> texts) {
        String get(String name) {
            return texts.getOrDefault(name, "");
        }
    }

    private Cockatrice() {}

    static void read(String file, Reader text, String hint, int mostCards, Records.Sink sink) {
        Cockatrice database = new Cockatrice();
        Xml.read(file, text, hint, xml -> {
            if (xml.getLocalName().equals("card") && database.cards.size() <= mostCards) {
                Element card = element(xml);
                database.cards.putIfAbsent(card.get("name"), card);
            }
        });
        database.cards.values().stream()
                .filter(card -> !List.of("1", "true").contains(card.get("token"))
                        && !card.get("side").equals("back"))
                .forEach(card -> sink.record(database.record(card), card.line()));
    }

    private static Element element(XMLStreamReader xml) throws XMLStreamException {
        Element card = new Element(Xml.line(xml), new HashMap<>());
        while (xml.next() != XMLStreamConstants.END_ELEMENT
                || !xml.getLocalName().equals("card")) {
            if (xml.isStartElement() && !xml.getLocalName().equals("prop")) {
                String name = Xml.attribute(xml, "attach").equals("transform") ? OTHER_FACE : xml.getLocalName();
                // Version 3 has an element for each color.
                card.texts()
                        .merge(
                                name,
                                xml.getElementText().strip(),
                                (first, next) -> name.equals("color") ? first + next : first);
            }
        }
        return card;
    }

    private ObjectNode record(Element card) {
        String layout = card.get("layout").isEmpty()
                ? Layouts.NORMAL
                : card.get("layout").replace("aftermath", "split");
        List<ObjectNode> faces = new ArrayList<>(faces(card));
        Element back = cards.get(card.get(OTHER_FACE));
        if (back != null && back.get("side").equals("back") && !layout.equals("meld")) {
            faces.addAll(faces(back));
        }
        ObjectNode record = faces.size() == 1 ? faces.get(0) : JsonNodeFactory.instance.objectNode();
        if (faces.size() > 1) {
            record.put(
                            "name",
                            faces.stream()
                                    .map(face -> face.path("name").asText())
                                    .collect(Collectors.joining(" // ")))
                    .putArray("card_faces")
                    .addAll(faces);
        }
        card.texts().forEach((name, value) -> {
            if (name.startsWith(FORMAT)) {
                record.withObjectProperty("legalities").put(name.substring(FORMAT.length()), value);
            }
        });
        return record.put("object", "card").put("layout", layout);
    }

    /** Halves and Adventures share an entry, whose fields have both. */
    private static List<ObjectNode> faces(Element card) {
        String[] names = card.get("name").split(" // ", -1);
        String[] texts =
                names.length == 1 ? new String[] {card.get("text")} : BETWEEN_FACES.split(card.get("text"), -1);
        List<ObjectNode> faces = new ArrayList<>();
        for (int place = 0; place < names.length; place++) {
            ObjectNode face = JsonNodeFactory.instance
                    .objectNode()
                    .put("name", names[place])
                    .put("mana_cost", part(card.get("manacost"), place))
                    .put("type_line", part(card.get(card.get("type").isEmpty() ? "maintype" : "type"), place))
                    .put("oracle_text", texts.length == names.length ? texts[place] : null);
            if (place == 0) {
                addNumbers(card, face);
            }
            String colors = card.get("colors") + card.get("color");
            if (names.length == 1 && !colors.isEmpty()) {
                ArrayNode letters = face.putArray("colors");
                colors.chars()
                        .filter(letter -> "WUBRG".indexOf(letter) >= 0)
                        .mapToObj(Character::toString)
                        .forEach(letters::add);
            }
            faces.add(face);
        }
        return faces;
    }

    private static void addNumbers(Element card, ObjectNode face) {
        String[] size = card.get("pt").split("/", 2);
        if (size.length == 2) {
            face.put("power", size[0].strip()).put("toughness", size[1].strip());
        }
        for (String number : List.of("loyalty", "defense")) {
            if (!card.get(number).isEmpty()) {
                face.put(number, card.get(number));
            }
        }
    }

    /** A field that is the same for both halves is written once. */
    private static String part(String field, int place) {
        String[] parts = field.split(" // ", -1);
        return parts[Math.min(place, parts.length - 1)];
    }
}
