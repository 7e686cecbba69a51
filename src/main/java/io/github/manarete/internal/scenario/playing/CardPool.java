package io.github.manarete.internal.scenario.playing;

import io.github.manarete.effect.CardBuilder;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.ManaType;
import io.github.manarete.internal.card.Catalogue;
import io.github.manarete.internal.card.UnplayableCardException;
import io.github.manarete.internal.scenario.reading.Suite;
import io.github.manarete.internal.scenario.reading.SuiteCard;
import io.github.manarete.internal.text.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The cards that a suite's scenarios may use: its own, and then the catalogue's. Safe to share between threads. */
public final class CardPool {
    private final Catalogue catalogue;
    private final Catalogue own;
    private final Map<String, List<String>> unread = new HashMap<>();

    /**
     * Adds a suite's own cards to a catalogue.
     *
     * @throws InputException if one of them is malformed
     */
    public CardPool(Catalogue catalogue, Suite suite) {
        this.catalogue = catalogue;
        List<CardDefinition> cards = new ArrayList<>();
        for (SuiteCard card : suite.cards()) {
            CardDefinition definition = define(suite, card);
            cards.add(definition);
            unread.put(
                    definition.name(),
                    card.faces().stream()
                            .flatMap(face -> face.oracleText().lines())
                            .toList());
        }
        own = new Catalogue(cards);
    }

    private static CardDefinition define(Suite suite, SuiteCard card) {
        try {
            CardDefinition.Layout layout =
                    CardDefinition.Layout.valueOf(card.layout().toUpperCase(Locale.ROOT));
            return card.faces().stream()
                    .map(CardPool::printed)
                    .reduce((front, back) -> front.otherFace(layout, back))
                    .orElseThrow()
                    .build();
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    suite.file(),
                    card.line(),
                    0,
                    "cannot read this card: " + e.getMessage(),
                    "Write it as Scryfall does.",
                    e);
        }
    }

    private static CardBuilder printed(SuiteCard.Face face) {
        CardBuilder card = CardBuilder.card(face.name(), face.manaCost(), face.typeLine())
                .size(number(face.power()), number(face.toughness()));
        card = face.defense().isEmpty() ? card.loyalty(number(face.loyalty())) : card.defense(number(face.defense()));
        return face.colors() == null
                ? card
                : card.colors(face.colors().stream()
                        .flatMap(symbol -> ManaType.valueOf(symbol).color().stream())
                        .toArray(Color[]::new));
    }

    private static int number(String text) {
        return text.isEmpty() || text.contains("*") ? 0 : Integer.parseInt(text);
    }

    /**
     * The card with this name or a face of this name.
     *
     * @throws UnplayableCardException if it cannot be played in full
     */
    Optional<CardDefinition> find(String name) {
        Optional<CardDefinition> card = unread.isEmpty() ? Optional.empty() : own.find(name);
        if (card.isEmpty()) {
            return catalogue.find(name);
        }
        List<String> text = unread.getOrDefault(card.get().name(), List.of());
        if (!text.isEmpty()) {
            throw new UnplayableCardException(card.get().name(), text);
        }
        return card;
    }

    /** Whether a card or a face has this name, playable or not. */
    public boolean knows(String name) {
        try {
            return find(name).isPresent();
        } catch (UnplayableCardException e) {
            return true;
        }
    }

    Collection<String> names() {
        return Stream.concat(own.names().stream(), catalogue.names().stream()).toList();
    }
}
