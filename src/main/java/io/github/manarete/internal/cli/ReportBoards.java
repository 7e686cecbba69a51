package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.explain.BoardView;
import java.util.HashMap;
import java.util.Map;

/** Boards differ little from one remark to the next, so each is written once, and so is each zone of each. */
final class ReportBoards {
    private final Map<BoardView, Integer> places = new HashMap<>();
    private final Map<JsonNode, Integer> zonePlaces = new HashMap<>();
    private final ArrayNode boards;
    private final ArrayNode zones;

    ReportBoards(ObjectNode game) {
        boards = game.putArray("boards");
        zones = game.putArray("zones");
    }

    int placeOf(BoardView board) {
        return places.computeIfAbsent(board, view -> {
            ObjectNode node = Json.of(view);
            for (JsonNode player : node.get("players")) {
                for (Zone zone : view.sides().get(0).zones().keySet()) {
                    ((ObjectNode) player)
                            .put(
                                    zone.word(),
                                    zonePlaces.computeIfAbsent(
                                            player.get(zone.word()),
                                            pieces -> zones.add(pieces).size() - 1));
                }
            }
            return boards.add(node).size() - 1;
        });
    }
}
