package io.github.manarete.fact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An object's supertypes, card types and subtypes (205). Subtypes are capitalized as on cards.
 *
 * @param supertypes such as legendary (205.4)
 * @param types its card types (205.2)
 * @param subtypes such as {@code Elf} or {@code Forest} (205.3)
 */
public record TypeLine(List<Supertype> supertypes, List<CardType> types, List<String> subtypes) {
    /** No types at all. */
    public static final TypeLine NONE = new TypeLine(List.of(), List.of(), List.of());

    private static final Pattern DASH = Pattern.compile("—|–|(?:^| )--? ");

    /** Time Lord is the one subtype of two words (205.3m). */
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\s+(?!(?<=Time )Lord)");

    public TypeLine {
        supertypes = List.copyOf(supertypes);
        types = List.copyOf(types);
        subtypes = List.copyOf(subtypes);
    }

    /**
     * Reads a line such as {@code Legendary Creature — Elf Noble}. A hyphen between spaces serves as the dash, and
     * either side may be empty.
     *
     * @throws IllegalArgumentException if a word before the dash is no card type or supertype
     */
    public static TypeLine of(String line) {
        String[] sides = DASH.split(line, 2);
        List<Supertype> supertypes = new ArrayList<>();
        List<CardType> types = new ArrayList<>();
        for (String word : words(sides[0].toUpperCase(Locale.ROOT).replace("TRIBAL", "KINDRED"))) {
            named(Supertype.values(), word)
                    .ifPresentOrElse(
                            supertypes::add,
                            () -> types.add(named(CardType.values(), word)
                                    .orElseThrow(() -> new IllegalArgumentException("'" + word.toLowerCase(Locale.ROOT)
                                            + "' in '" + line + "' is no card type or supertype;"
                                            + " a subtype follows a dash"))));
        }
        return new TypeLine(supertypes, types, sides.length == 1 ? List.of() : words(sides[1]));
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(BETWEEN_WORDS.split(text.strip()));
    }

    private static <T extends Enum<T>> Optional<T> named(T[] values, String word) {
        return Arrays.stream(values).filter(value -> value.name().equals(word)).findFirst();
    }

    /** These types and, in addition, the other's. */
    public TypeLine plus(TypeLine other) {
        return new TypeLine(
                union(supertypes, other.supertypes), union(types, other.types), union(subtypes, other.subtypes));
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return second.isEmpty()
                ? first
                : Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    /** Keeps the subtypes that pass the test. */
    public TypeLine keepSubtypes(Predicate<String> test) {
        return new TypeLine(supertypes, types, subtypes.stream().filter(test).toList());
    }

    @Override
    public String toString() {
        String left = Stream.concat(
                        supertypes.stream().map(Enum::name), types.stream().map(Enum::name))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
        return subtypes.isEmpty() ? left : left + " — " + String.join(" ", subtypes);
    }
}
