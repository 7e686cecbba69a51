package io.github.manarete.internal.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.host.explain.BoardView;
import io.github.manarete.internal.host.explain.Citation;
import io.github.manarete.internal.host.explain.Remark;
import io.github.manarete.internal.suite.explaining.Passage;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The JSON forms of explanations, which {@code explain} and the report share. */
final class Json {
    private static final JsonMapper MAPPER =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Json() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** On one line and in ASCII, so that no encoding can spoil it. */
    static String write(ObjectNode node) {
        try {
            return MAPPER.writeValueAsString(node);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ObjectNode of(ScenarioResult result) {
        return object().put("file", result.file())
                .put("name", result.name())
                .put("status", result.outcome().word())
                .put("message", result.message());
    }

    static ObjectNode of(Passage passage, Transcript transcript) {
        return object().put("line", passage.line())
                .put("step", transcript.stepOn(passage.line()))
                .put("nested", passage.nested())
                .setAll(of(passage.counted()));
    }

    private static ObjectNode of(Remark remark) {
        ObjectNode node = object().put(
                        "kind", remark.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .put("text", remark.text());
        ArrayNode rules = node.putArray("rules");
        for (Citation citation : remark.citations()) {
            ObjectNode rule = rules.addObject();
            citation.cr().forEach(rule.putArray("cr")::add);
            if (!citation.file().isEmpty()) {
                rule.put("name", citation.rule()).put("file", citation.file()).put("line", citation.line());
            }
            if (citation.house()) {
                rule.put("house", true);
            }
        }
        node.putArray("details").addAll(remark.details().stream().map(Json::of).toList());
        return node;
    }

    static ObjectNode of(BoardView board) {
        ObjectNode node = object().put("moment", board.moment());
        ArrayNode players = node.putArray("players");
        for (BoardView.Side side : board.sides()) {
            ObjectNode player = players.addObject()
                    .put("name", side.name())
                    .put("life", side.life())
                    .put("pool", side.pool());
            side.marks().forEach(player.putArray("marks")::add);
            side.zones().forEach((zone, pieces) -> player.putArray(zone.word())
                    .addAll(pieces.stream().map(Json::of).toList()));
        }
        node.putArray("stack").addAll(board.stack().stream().map(Json::of).toList());
        board.notes().forEach(node.putArray("notes")::add);
        return node;
    }

    private static ObjectNode of(BoardView.Piece piece) {
        ObjectNode node = object().put("count", piece.count())
                .put("name", piece.name())
                .put("type", piece.type())
                .put("pt", piece.size())
                .put("colors", piece.colors())
                .put("tapped", piece.tapped());
        piece.marks().forEach(node.putArray("marks")::add);
        return node;
    }
}
