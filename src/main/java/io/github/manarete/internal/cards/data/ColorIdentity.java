package io.github.manarete.internal.cards.data;

import io.github.manarete.fact.Color;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rule 903.4. */
public final class ColorIdentity {
    private static final Pattern REMINDER = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern SYMBOL = Pattern.compile("\\{[WUBRGCP2/]++}");
    private static final List<String> LAND_TYPES = List.of("Plains", "Island", "Swamp", "Mountain", "Forest");

    private ColorIdentity() {}

    /** That which the data gives, or else that of its faces. Basic land types count, as they do for a deck (903.5d). */
    public static List<Color> of(CardData card) {
        List<Color> given = card.colorIdentity();
        return given != null
                ? given
                : Stream.of(Color.values())
                        .filter(color -> card.faces().stream().anyMatch(face -> has(face, color)))
                        .toList();
    }

    private static boolean has(CardData.Face face, Color color) {
        return (face.colors() != null && face.colors().contains(color))
                || List.of(face.typeLine().split(" ")).contains(LAND_TYPES.get(color.ordinal()))
                || SYMBOL.matcher(face.manaCost()
                                + REMINDER.matcher(TypedMana.inText(
                                                face.oracleText().replace(face.name(), "~"), false))
                                        .replaceAll(""))
                        .results()
                        .map(MatchResult::group)
                        .anyMatch(symbol -> symbol.contains(color.mana().name()));
    }
}
