package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardType;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The {@link Subtypes} of rule 205.3 together with those that one rule base adds. Immutable. */
public final class KnownSubtypes {
    public static final KnownSubtypes STANDARD = new KnownSubtypes(List.of());

    private final Map<String, Added> added = new LinkedHashMap<>();

    /** Only the card types to which some are added. */
    private final Map<CardType, List<String>> byType = new EnumMap<>(CardType.class);

    /** A subtype that DRL defines, with the ways to spell several of it. */
    public record Added(String name, CardType type, List<String> plurals) {
        public boolean belongsTo(CardType other) {
            return Subtypes.sharing(type) == Subtypes.sharing(other);
        }
    }

    public KnownSubtypes(Collection<Added> subtypes) {
        for (Added subtype : subtypes) {
            added.put(subtype.name(), subtype);
            byType.put(
                    Subtypes.sharing(subtype.type()),
                    Stream.concat(of(subtype.type()).stream(), Stream.of(subtype.name()))
                            .sorted()
                            .toList());
        }
    }

    /** Those of the rule base that a game is played under. */
    public static KnownSubtypes in(Board game) {
        return Glossary.of(game).subtypes();
    }

    public List<Added> added() {
        return List.copyOf(added.values());
    }

    /** The subtypes of a card type, in alphabetical order. */
    public List<String> of(CardType type) {
        return byType.getOrDefault(Subtypes.sharing(type), Subtypes.of(type));
    }

    /** Whether a subtype belongs to a card type. One that is not known counts as a creature type, as most are. */
    public boolean belongsTo(String subtype, CardType type) {
        return typeOf(subtype) == Subtypes.sharing(type);
    }

    /** Whether two subtypes belong to the same card type. */
    public boolean sameSort(String first, String second) {
        return typeOf(first) == typeOf(second);
    }

    /** The card types that any of some subtypes belongs to. */
    public List<CardType> cardTypesOf(List<String> subtypes) {
        Set<CardType> sorts = EnumSet.noneOf(CardType.class);
        subtypes.forEach(subtype -> sorts.add(typeOf(subtype)));
        return Arrays.stream(CardType.values())
                .filter(type -> sorts.contains(Subtypes.sharing(type)))
                .toList();
    }

    /** The subtype as cards spell it, given in any letter case. */
    public Optional<String> named(String word) {
        return Subtypes.named(word)
                .or(() -> added.keySet().stream().filter(word::equalsIgnoreCase).findFirst());
    }

    /**
     * Effects know no rule base, and so list the standard creature, land or nonbasic land types where they mean all of
     * them. This gives such a list with the added ones, and any other as it is.
     */
    public List<String> widened(List<String> listed) {
        for (Map.Entry<CardType, List<String>> all : byType.entrySet()) {
            List<String> standard = Subtypes.of(all.getKey());
            if (all.getKey() == CardType.LAND && listed.equals(nonbasic(standard))) {
                return nonbasic(all.getValue());
            }
            if ((all.getKey() == CardType.LAND || all.getKey() == CardType.CREATURE) && listed.equals(standard)) {
                return all.getValue();
            }
        }
        return listed;
    }

    private static List<String> nonbasic(List<String> landTypes) {
        return landTypes.stream()
                .filter(type -> !Subtypes.BASIC_LAND.contains(type))
                .toList();
    }

    private CardType typeOf(String subtype) {
        Added own = added.get(subtype);
        return own == null ? Subtypes.typeOf(subtype) : Subtypes.sharing(own.type());
    }
}
