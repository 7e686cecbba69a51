package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.BadInputException;
import io.github.manarete.Engine;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.files.CardNames;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.suite.playing.CardLookup;
import io.github.manarete.internal.suite.playing.StatedPositions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a position of the decks or the board that a request holds. */
final class Setups implements CardLookup {
    private static final int LONGEST_NAME = 100;
    private static final List<String> OF_POSITION = List.of("players", "start", "given");

    private final Engine engine;
    private @Nullable Set<String> known;

    Setups(Engine engine) {
        this.engine = engine;
    }

    Position read(Param params, long seed) {
        Param decks = params.get("decks");
        Param position = params.get("position");
        if (decks.given() == position.given()) {
            throw params.error("must have either \"decks\" or \"position\"");
        }
        if (decks.given()) {
            return ofDecks(decks, params.get("first"), seed);
        }
        if (params.get("first").given()) {
            throw params.get("first").error("is only for decks; a position has \"start\"");
        }
        ObjectNode scenario = position.only(OF_POSITION).value().deepCopy();
        return StatedPositions.read(node(position.path(), scenario.put("seed", seed)), this);
    }

    private Position ofDecks(Param given, Param first, long seed) {
        List<Param> items = given.items();
        if (items.size() < 2 || items.size() > Position.MOST_PLAYERS) {
            throw given.error("must have 2 to " + Position.MOST_PLAYERS + " decks, not " + items.size());
        }
        int starting = first.or(0, seat -> seat.within(1, items.size()));
        List<Position.Deck> decks = new ArrayList<>();
        for (Param item : items) {
            decks.add(deck(item, "Player " + (decks.size() + 1)));
        }
        return Position.fromDecks(decks, starting, seed);
    }

    private Position.Deck deck(Param item, String usualName) {
        boolean named = item.value().isObject();
        Param list = named ? item.only(List.of("player", "list")).get("list") : item;
        String player = item.get("player").or(usualName, Param::text);
        if (player.isBlank() || player.length() > LONGEST_NAME) {
            throw item.get("player").error("must have 1 to " + LONGEST_NAME + " characters");
        }
        try {
            return engine.deck(player, list.text());
        } catch (BadInputException e) {
            throw new ProtocolException(ProtocolException.Code.INVALID_PARAMS, list.path() + ": " + e.getMessage(), e);
        }
    }

    /** JSON has no lines to speak of, so an error names the path in place of a file. */
    private static Node node(String path, JsonNode value) {
        if (value.isArray()) {
            List<Node> items = new ArrayList<>();
            value.forEach(item -> items.add(node(path + "[" + items.size() + "]", item)));
            return new Node.Sequence(path, 0, items, false);
        }
        if (value.isObject()) {
            List<Node.Pair> pairs = value.properties().stream()
                    .map(member -> new Node.Pair(
                            new Node.Scalar(path, 0, member.getKey(), false),
                            node(path + "." + member.getKey(), member.getValue())))
                    .toList();
            return new Node.Mapping(path, 0, pairs, false);
        }
        return new Node.Scalar(path, 0, value.asText(), !value.isTextual());
    }

    @Override
    public Optional<CardDefinition> find(String name) {
        return Optional.of(engine.card(name));
    }

    @Override
    public boolean knows(String name) {
        if (known == null) {
            known = names().stream().map(CardNames::normalize).collect(Collectors.toSet());
        }
        return known.contains(CardNames.normalize(name));
    }

    @Override
    public String realName(String name) {
        return name;
    }

    @Override
    public Optional<CardDefinition> token(String description) {
        return engine.token(description);
    }

    @Override
    public List<String> names() {
        return engine.cardNames();
    }
}
