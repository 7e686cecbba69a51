package io.github.manarete.internal.suite.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A card that a suite defines on the spot, with one face or several. */
public record SuiteCard(int line, String name, String layout, List<Face> faces) {

    /** What is printed on a face, in Scryfall's terms. What is not stated is empty, but colours are then null. */
    public record Face(
            String name,
            String manaCost,
            String typeLine,
            String oracleText,
            String power,
            String toughness,
            String loyalty,
            String defense,
            @Nullable List<String> colors) {}
}
