package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.TokenText;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.data.TypedMana;
import io.github.manarete.internal.cards.data.TypedTypeLine;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.game.engine.CardReference;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteCard;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cards that a suite's scenarios may use: its own, and then the catalogue's. Safe to share between threads. */
public final class CardPool implements CardReference, CardLookup {
    private final Catalogue catalogue;
    private final Catalogue own;
    private final boolean hasOwn;

    /**
     * Adds a suite's own cards to a catalogue.
     *
     * @throws InputException if one of them is malformed
     */
    public CardPool(Catalogue catalogue, Suite suite) {
        this.catalogue = catalogue;
        this.hasOwn = !suite.cards().isEmpty();
        this.own = catalogue.over(CardSource.of(
                suite.cards().stream().map(card -> data(suite, card)).toList()));
    }

    private static CardData data(Suite suite, SuiteCard card) {
        try {
            return new CardData(
                    card.faces().stream().map(SuiteCard.Face::name).collect(Collectors.joining(" // ")),
                    card.layout().toLowerCase(Locale.ROOT),
                    card.faces().stream().map(CardPool::face).toList());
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

    private static CardData.Face face(SuiteCard.Face face) {
        List<String> colors = face.colors();
        return new CardData.Face(
                face.name(),
                ManaCost.of(TypedMana.cost(face.manaCost())).toString(),
                face.typeLine().equals(CardData.STICKERS)
                        ? CardData.STICKERS
                        : TypeLine.of(TypedTypeLine.of(face.typeLine())).toString(),
                face.oracleText(),
                stated(face.power()),
                stated(face.toughness()),
                stated(face.loyalty()),
                stated(face.defense()),
                colors == null
                        ? null
                        : colors.stream()
                                .flatMap(symbol -> ManaType.valueOf(symbol).color().stream())
                                .toList());
    }

    private static @Nullable String stated(String number) {
        return number.isEmpty() ? null : number;
    }

    /**
     * The card with this name or a face of this name.
     *
     * @throws UnplayableCardException if it cannot be played in full
     */
    @Override
    public Optional<CardDefinition> find(String name) {
        return (hasOwn ? own.find(name) : Optional.<CardDefinition>empty()).or(() -> catalogue.find(name));
    }

    @Override
    public Optional<CardDefinition> token(String description) {
        return TokenText.parse(description, catalogue.compiler().glossary());
    }

    @Override
    public String realName(String name) {
        return hasOwn && own.data().find(name).isPresent() ? name : catalogue.realName(name);
    }

    @Override
    public boolean knows(String name) {
        try {
            return find(name).isPresent();
        } catch (UnplayableCardException e) {
            return true;
        }
    }

    @Override
    public Optional<CardDefinition> printed(String name) {
        return own.printed(name).or(() -> catalogue.printed(name));
    }

    @Override
    public List<String> names() {
        return Stream.concat(own.names().stream(), catalogue.names().stream()).toList();
    }
}
