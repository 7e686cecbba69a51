package io.github.manarete.internal.cards.data;

import io.github.manarete.fact.Color;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rule 903.4. */
public final class ColorIdentity {
    private static final Pattern REMINDER = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern SYMBOL = Pattern.compile("\\{[WUBRGCP2/]++}");
    private static final List<String> LAND_TYPES = List.of("Plains", "Island", "Swamp", "Mountain", "Forest");

    private ColorIdentity() {}

    /** That which the data gives, or else that of its faces. Basic land types count, as they do for a deck (903.5d). */
    public static List<Color> of(CardData card) {
        List<Color> given = card.colorIdentity();
        return given != null ? given : of(card.faces(), true);
    }

    /** @param typed whether a person may have typed the text, with no braces around its symbols */
    static List<Color> of(List<CardData.Face> faces, boolean typed) {
        Set<Color> colors = EnumSet.noneOf(Color.class);
        for (CardData.Face face : faces) {
            String text = face.oracleText().replace(face.name(), "~");
            String symbols = SYMBOL.matcher(face.manaCost()
                            + REMINDER.matcher(typed ? TypedMana.inText(text, false) : text)
                                    .replaceAll(""))
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.joining());
            List<String> types = List.of(face.typeLine().split(" "));
            colors.addAll(Objects.requireNonNullElse(face.colors(), List.of()));
            for (Color color : Color.values()) {
                if (types.contains(LAND_TYPES.get(color.ordinal()))
                        || symbols.contains(color.mana().name())) {
                    colors.add(color);
                }
            }
        }
        return List.copyOf(colors);
    }
}
