package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one deck has done in one seat.
 *
 * @param deck its file
 * @param contents its size, commanders and sideboard, in words
 * @param fingerprint tells whether two files hold the same cards in the same order, and so give the same games
 * @param player the name of who played it
 * @param onThePlay the games in which it took the first turn
 * @param onTheDraw those in which another did
 * @param whenDrawn for each card of the deck, the games in which it was in the kept hand or was drawn
 */
public record SeatStanding(
        String deck,
        String contents,
        String fingerprint,
        String player,
        WinRate overall,
        WinRate onThePlay,
        WinRate onTheDraw,
        Map<String, WinRate> whenDrawn) {
    public SeatStanding {
        whenDrawn = Collections.unmodifiableSortedMap(new TreeMap<>(Map.copyOf(whenDrawn)));
    }

    /** Before any game. */
    public static SeatStanding of(String file, Position.Deck deck, Strategy player) {
        Map<String, WinRate> cards = new HashMap<>();
        deck.cards().forEach(card -> cards.put(card.name(), WinRate.NONE));
        List<List<String>> names = Stream.of(deck.cards(), deck.commanders(), deck.sideboard())
                .map(part -> part.stream().map(CardDefinition::name).toList())
                .toList();
        return new SeatStanding(
                file,
                contents(deck),
                UUID.nameUUIDFromBytes(names.toString().getBytes(StandardCharsets.UTF_8))
                        .toString(),
                player.word(),
                WinRate.NONE,
                WinRate.NONE,
                WinRate.NONE,
                cards);
    }

    private static String contents(Position.Deck deck) {
        return deck.cards().size() + " cards"
                + deck.commanders().stream()
                        .map(commander -> " and " + commander.name())
                        .collect(Collectors.joining())
                + (deck.sideboard().isEmpty()
                        ? ""
                        : ", with a sideboard of " + deck.sideboard().size());
    }

    /** @param seat this one's, from 1 */
    SeatStanding plus(GameResult game, int seat) {
        WinRate one = WinRate.of(game.winner() == seat);
        Map<String, WinRate> cards = new HashMap<>(whenDrawn);
        if (!game.drawn().isEmpty()) {
            game.drawn().get(seat - 1).forEach(card -> cards.computeIfPresent(card, (name, rate) -> rate.plus(one)));
        }
        return new SeatStanding(
                deck,
                contents,
                fingerprint,
                player,
                overall.plus(one),
                game.first() == seat ? onThePlay.plus(one) : onThePlay,
                game.first() != seat && game.first() != 0 ? onTheDraw.plus(one) : onTheDraw,
                cards);
    }

    SeatStanding plus(SeatStanding more) {
        Map<String, WinRate> cards = new HashMap<>(whenDrawn);
        more.whenDrawn.forEach((card, rate) -> cards.merge(card, rate, WinRate::plus));
        return new SeatStanding(
                deck,
                contents,
                fingerprint,
                player,
                overall.plus(more.overall),
                onThePlay.plus(more.onThePlay),
                onTheDraw.plus(more.onTheDraw),
                cards);
    }

    /** The cards, the best first, and last those that were never drawn. */
    public List<Map.Entry<String, WinRate>> cardsByRate() {
        return whenDrawn.entrySet().stream()
                .sorted(Comparator.comparingDouble(card ->
                        card.getValue().games() == 0 ? 1 : -card.getValue().share()))
                .toList();
    }
}
