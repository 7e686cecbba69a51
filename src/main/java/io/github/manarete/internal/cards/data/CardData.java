package io.github.manarete.internal.cards.data;

import io.github.manarete.fact.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One card, in the words of the data.
 *
 * @param name the faces' names joined by {@code " // "}
 * @param layout Scryfall's word for it, whichever provider the data came from
 * @param faces one or more, front first
 * @param colorIdentity null if the data does not say
 * @param legalities for each format that has it, {@code legal}, {@code restricted} or {@code banned}; null if the data
 *     does not say
 * @param otherNames its flavor and printed names, each with the name of the card or face that it stands for
 */
public record CardData(
        String name,
        String layout,
        List<Face> faces,
        @Nullable List<Color> colorIdentity,
        @Nullable Map<String, String> legalities,
        Map<String, String> otherNames) {
    /** What stands for the type line of a sticker sheet. */
    public static final String STICKERS = "Stickers";

    public CardData {
        faces = List.copyOf(faces);
        legalities = legalities == null ? null : Map.copyOf(legalities);
        otherNames = Map.copyOf(otherNames);
        colorIdentity = colorIdentity == null ? null : List.copyOf(colorIdentity);
    }

    /** A card whose legalities are not known. */
    public CardData(String name, String layout, List<Face> faces, @Nullable List<Color> colorIdentity) {
        this(name, layout, faces, colorIdentity, null, Map.of());
    }

    /** Nor is its color identity. */
    public CardData(String name, String layout, List<Face> faces) {
        this(name, layout, faces, null);
    }

    /** Whether it is a sticker sheet, which data lists among the cards though it is none (123.2). */
    public boolean stickerSheet() {
        return faces.get(0).typeLine().equals(STICKERS);
    }

    /** Whether it has what Scryfall and MTGJSON always say, so that its text is Oracle's and not a designer's. */
    public boolean published() {
        return legalities != null && colorIdentity != null;
    }

    /** With what a printing adds. */
    CardData plus(@Nullable Map<String, String> formats, Map<String, String> names) {
        Map<String, String> all = new HashMap<>(names);
        all.putAll(otherNames);
        return new CardData(name, layout, faces, colorIdentity, legalities == null ? formats : legalities, all);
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
