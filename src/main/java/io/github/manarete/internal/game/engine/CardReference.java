package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.internal.files.CardNames;
import java.util.List;
import java.util.Optional;

/** The cards that a player may name, in the game or not: the Oracle card reference (108.1). */
public interface CardReference {
    /** The card with this name or a face of this name. If it is not playable, it lacks the text that was not read. */
    Optional<CardDefinition> printed(String name);

    /** The names of all cards and faces, always in the same order. */
    List<String> names();

    /** Just these cards. */
    static CardReference of(List<CardDefinition> cards) {
        return new CardReference() {
            @Override
            public Optional<CardDefinition> printed(String name) {
                String wanted = CardNames.normalize(name);
                return cards.stream()
                        .filter(card -> card.faces().stream().anyMatch(face -> CardNames.normalize(face.name())
                                .equals(wanted)))
                        .findFirst();
            }

            @Override
            public List<String> names() {
                return cards.stream()
                        .flatMap(card -> card.faces().stream())
                        .map(Characteristics::name)
                        .toList();
            }
        };
    }
}
