package io.github.manarete.internal.model.state;

import io.github.manarete.fact.CardType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** Which card type each subtype belongs to (205.3). */
public final class Subtypes {
    /** The basic land types (305.6), in WUBRG order. */
    public static final List<String> BASIC_LAND = List.of("Plains", "Island", "Swamp", "Mountain", "Forest");

    private static final Map<CardType, List<String>> BY_TYPE = load();
    private static final Map<String, CardType> TYPE_OF = BY_TYPE.entrySet().stream()
            .flatMap(entry -> entry.getValue().stream().map(name -> Map.entry(name, entry.getKey())))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first));
    private static final Map<String, String> BY_LOWER_CASE = TYPE_OF.keySet().stream()
            .collect(Collectors.toUnmodifiableMap(name -> name.toLowerCase(Locale.ROOT), name -> name));

    private Subtypes() {}

    /** The subtypes of a card type, in alphabetical order. */
    public static List<String> of(CardType type) {
        return BY_TYPE.getOrDefault(sharing(type), List.of());
    }

    /** Whether a subtype belongs to a card type. One newer than our list counts as a creature type, as most are. */
    public static boolean belongsTo(String subtype, CardType type) {
        return TYPE_OF.getOrDefault(subtype, CardType.CREATURE) == sharing(type);
    }

    /** Whether this is a subtype, in any letter case. */
    public static boolean known(String word) {
        return named(word).isPresent();
    }

    /** The subtype as cards spell it, given in any letter case. */
    public static Optional<String> named(String word) {
        return Optional.ofNullable(BY_LOWER_CASE.get(word.toLowerCase(Locale.ROOT)));
    }

    static CardType typeOf(String subtype) {
        return TYPE_OF.getOrDefault(subtype, CardType.CREATURE);
    }

    static CardType sharing(CardType type) {
        return switch (type) {
            case KINDRED -> CardType.CREATURE;
            case SORCERY -> CardType.INSTANT;
            default -> type;
        };
    }

    private static Map<CardType, List<String>> load() {
        Properties lists = new Properties();
        try (InputStream in = Subtypes.class.getResourceAsStream("subtypes.properties")) {
            lists.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<CardType, List<String>> byType = new EnumMap<>(CardType.class);
        lists.stringPropertyNames()
                .forEach(type -> byType.put(
                        CardType.valueOf(type), List.of(lists.getProperty(type).split(","))));
        return Collections.unmodifiableMap(byType);
    }
}
