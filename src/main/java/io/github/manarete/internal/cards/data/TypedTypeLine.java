package io.github.manarete.internal.cards.data;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A type line as people type it, such as {@code creature-elf, warrior}. */
public final class TypedTypeLine {
    private static final Pattern DASH = Pattern.compile("\\s*+(?:[—–:(]|-++)\\s*+");
    private static final Set<String> TYPES = Stream.<Enum<?>>concat(
                    Stream.of(Supertype.values()), Stream.of(CardType.values()))
            .map(Enum::name)
            .collect(Collectors.toUnmodifiableSet());

    private TypedTypeLine() {}

    /** The line as a card prints it, or as it is if a word in it could be a misspelt type. */
    public static String of(String typed) {
        String[] sides = DASH.split(typed.strip(), 2);
        List<String> left = words(sides[0].replaceFirst("(?i)^summon\\b", "Creature")
                .replaceFirst("(?i)^interrupt$", "Instant")
                .replaceFirst("(?i)\\btribal\\b", "Kindred"));
        List<String> types = left.stream()
                .takeWhile(word -> TYPES.contains(word.toUpperCase(Locale.ROOT)))
                .toList();
        List<String> subtypes = new ArrayList<>(left.subList(types.size(), left.size()));
        if (types.isEmpty() || !subtypes.stream().allMatch(word -> sides.length == 1 && Subtypes.known(word))) {
            return typed;
        }
        if (sides.length > 1) {
            subtypes.addAll(words(sides[1]));
        }
        return String.join(" ", types) + (subtypes.isEmpty() ? "" : " — " + String.join(" ", subtypes));
    }

    private static List<String> words(String text) {
        return Stream.of(StringUtils.split(text.replace('’', '\''), " \t\n,/)"))
                .map(word -> Subtypes.named(word)
                        .orElseGet(() -> StringUtils.capitalize(
                                StringUtils.isAllUpperCase(word) ? word.toLowerCase(Locale.ROOT) : word)))
                .toList();
    }
}
