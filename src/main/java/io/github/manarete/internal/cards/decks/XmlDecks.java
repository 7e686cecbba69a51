package io.github.manarete.internal.cards.decks;

import io.github.manarete.internal.files.InputException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads MTGO's {@code .dek} files. A document type is refused, so nothing outside the file is ever read. */
final class XmlDecks {
    private static final String HINT = "Export the deck from MTGO again, or list its cards as text.";

    private XmlDecks() {}

    static List<DeckEntry> read(String file, String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        List<DeckEntry> entries = new ArrayList<>();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.DTD) {
                    throw new InputException(
                            file, xml.getLocation().getLineNumber(), "a deck may not have a DOCTYPE", "Remove it.");
                }
                if (event == XMLStreamConstants.START_ELEMENT
                        && xml.getLocalName().equalsIgnoreCase("Cards")) {
                    entries.add(entry(file, xml));
                }
            }
        } catch (XMLStreamException e) {
            String reason = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new InputException(
                    file,
                    e.getLocation() == null ? 0 : e.getLocation().getLineNumber(),
                    0,
                    "this is not well-formed XML: " + reason,
                    HINT,
                    e);
        }
        if (entries.isEmpty()) {
            throw new InputException(file, "this XML has no Cards elements, as MTGO's decks do", HINT);
        }
        return entries;
    }

    private static DeckEntry entry(String file, XMLStreamReader xml) {
        int line = xml.getLocation().getLineNumber();
        String name = attribute(xml, "Name");
        if (name.isEmpty()) {
            throw new InputException(file, line, "this Cards element has no Name", HINT);
        }
        boolean aside =
                List.of("true", "1").contains(attribute(xml, "Sideboard").toLowerCase(Locale.ROOT));
        return new DeckEntry(
                line,
                DeckEntry.count(file, line, attribute(xml, "Quantity")),
                name,
                aside ? DeckEntry.Section.SIDEBOARD : DeckEntry.Section.MAIN,
                false);
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return IntStream.range(0, xml.getAttributeCount())
                .filter(place -> xml.getAttributeLocalName(place).equalsIgnoreCase(name))
                .mapToObj(place -> xml.getAttributeValue(place).strip())
                .findFirst()
                .orElse("");
    }
}
