package io.github.manarete.internal.cards.data;

import io.github.manarete.fact.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One card, in the words of the data.
 *
 * @param name the faces' names joined by {@code " // "}
 * @param layout Scryfall's word for it, whichever provider the data came from
 * @param faces one or more, front first
 * @param colorIdentity null if the data does not say
 */
public record CardData(
        String name,
        String layout,
        List<Face> faces,
        @Nullable List<Color> colorIdentity) {
    public CardData {
        faces = List.copyOf(faces);
        colorIdentity = colorIdentity == null ? null : List.copyOf(colorIdentity);
    }

    /** A card whose color identity is not known. */
    public CardData(String name, String layout, List<Face> faces) {
        this(name, layout, faces, null);
    }

    /**
     * One face or half. A missing cost or text is empty, and a number that is not printed is null.
     *
     * @param colors in WUBRG order; null if the data does not say, as for the halves of a split card
     */
    public record Face(
            String name,
            String manaCost,
            String typeLine,
            String oracleText,
            @Nullable String power,
            @Nullable String toughness,
            @Nullable String loyalty,
            @Nullable String defense,
            @Nullable List<Color> colors) {
        public Face {
            colors = colors == null ? null : List.copyOf(colors);
        }
    }
}
