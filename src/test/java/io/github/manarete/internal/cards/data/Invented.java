package io.github.manarete.internal.cards.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.manarete.fact.Color;
import io.github.manarete.internal.files.Packing;
import java.io.IOException;
import java.util.List;

/** Invented cards in the providers' forms. */
public final class Invented {
    public static final String OWL = """
            {"object":"card","name":"Æther Owl’s Café","layout":"normal","mana_cost":"{1}{U}",\
            "type_line":"Creature — Bird","oracle_text":"Flying","power":"1","toughness":"1+*",\
            "colors":["U"],"color_identity":["U"]}""";
    public static final String SPLIT = """
            {"object":"card","name":"Hither // Yon","layout":"split","type_line":"Instant // Instant","card_faces":[\
            {"name":"Hither","mana_cost":"{W}","type_line":"Instant","oracle_text":"Draw a card."},\
            {"name":"Yon","mana_cost":"{G}","type_line":"Instant","oracle_text":"You gain 1 life."}]}""";
    public static final String LINES = OWL + "\n" + SPLIT + "\n";
    public static final List<CardData> CARDS = List.of(
            new CardData(
                    "Hither // Yon",
                    "split",
                    List.of(
                            new CardData.Face("Hither", "{W}", "Instant", "Draw a card.", null, null, null, null, null),
                            new CardData.Face(
                                    "Yon", "{G}", "Instant", "You gain 1 life.", null, null, null, null, null))),
            new CardData(
                    "Æther Owl’s Café",
                    "normal",
                    List.of(new CardData.Face(
                            "Æther Owl’s Café",
                            "{1}{U}",
                            "Creature — Bird",
                            "Flying",
                            "1",
                            "1+*",
                            null,
                            null,
                            List.of(Color.BLUE))),
                    List.of(Color.BLUE)));

    private Invented() {}

    public static byte[] gzip(String text) throws IOException {
        return Packing.GZIP.of(text.getBytes(UTF_8));
    }
}
