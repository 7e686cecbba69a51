package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves the engine's own cards, their faces and their abilities by name, so that a game outlives changes to them. */
final class KnownCards {
    private final Catalogue catalogue;
    private final Set<CardDefinition> met = new HashSet<>();
    private final Set<String> names = new TreeSet<>();
    private final Map<Object, ObjectNode> references = new HashMap<>();

    /**
     * One of the abilities that a line of text made when the game was saved. Today it may make more or fewer.
     *
     * @param line those that it makes today
     * @param same whether they are known to be as many as then
     */
    record Part(String key, List<AbilityDefinition> line, int place, boolean same) {
        /** Where one ability is wanted. If it has been merged with those before it, that is the last that is left. */
        AbilityDefinition alone() {
            if (line.isEmpty()) {
                throw new NoSuchElementException("the ability " + key);
            }
            return line.get(Math.min(place, line.size() - 1));
        }

        /**
         * Among the abilities of an object, such as a copy. Only keywords can be lost one at a time, so the first part
         * of any other line stands for all of it.
         */
        List<AbilityDefinition> inList() {
            if (same || line.stream().anyMatch(ability -> !ability.keyword().isEmpty())) {
                return line.stream().skip(place).limit(1).toList();
            }
            return place == 0 ? line : List.of();
        }
    }

    KnownCards(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** From now on, this card and its parts go by name, if the engine has exactly this card. */
    void meet(CardDefinition card) {
        if (!met.add(card) || !find(card.name()).equals(Optional.of(card))) {
            return;
        }
        names.add(card.name());
        references.put(card, to(card));
        for (int face = 0; face < card.faces().size(); face++) {
            references.putIfAbsent(card.faces().get(face), to(card).put(SavedKeys.FACE, face));
        }
        Map<String, Integer> earlier = new HashMap<>();
        abilities(card).forEach(ability -> {
            int skip = earlier.merge(ability.key(), 1, Integer::sum) - 1;
            int of = line(card, ability.key()).size();
            references.putIfAbsent(
                    ability,
                    to(card).put(SavedKeys.ABILITY, ability.key())
                            .put(SavedKeys.SKIP, skip)
                            .put(SavedKeys.OF, of));
        });
    }

    Set<String> names() {
        return Collections.unmodifiableSet(names);
    }

    /** What stands for a definition, face or ability of a card that has been met; null for anything else. */
    @Nullable
    ObjectNode reference(Object value) {
        boolean ofCard = value instanceof CardDefinition
                || value instanceof Characteristics
                || value instanceof AbilityDefinition;
        return ofCard ? references.get(value) : null;
    }

    /** What a reference stands for: a definition, a face or a {@link Part}. */
    Object resolve(JsonNode reference) {
        String name = reference.path(SavedKeys.CARD).asText();
        CardDefinition card = find(name).orElseThrow(() -> new NoSuchElementException(name));
        if (reference.has(SavedKeys.FACE)) {
            return card.faces().stream()
                    .skip(reference.path(SavedKeys.FACE).asInt())
                    .findFirst()
                    .orElseThrow(() -> new NoSuchElementException("the other face of " + name));
        }
        if (!reference.has(SavedKeys.ABILITY)) {
            return card;
        }
        String key = reference.path(SavedKeys.ABILITY).asText();
        List<AbilityDefinition> line = line(card, key);
        int place = Math.max(0, reference.path(SavedKeys.SKIP).asInt());
        return new Part(key, line, place, reference.path(SavedKeys.OF).asInt() == line.size());
    }

    /** The card, if the engine has it and can play it. */
    Optional<CardDefinition> find(String name) {
        return catalogue.findSaved(name);
    }

    private static Stream<AbilityDefinition> abilities(CardDefinition card) {
        return card.faces().stream().flatMap(face -> face.abilities().stream());
    }

    private static List<AbilityDefinition> line(CardDefinition card, String key) {
        return abilities(card).filter(ability -> ability.key().equals(key)).toList();
    }

    private static ObjectNode to(CardDefinition card) {
        return JsonNodeFactory.instance.objectNode().put(SavedKeys.CARD, card.name());
    }
}
