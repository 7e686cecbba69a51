package io.github.manarete.internal.server.jsonrpc;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.server.protocol.Protocol;
import io.github.manarete.internal.server.protocol.ProtocolException;
import java.io.IOException;
import java.util.Optional;

/** Answers JSON-RPC 2.0 messages: requests, notifications and batches. */
public final class JsonRpc {
    /** The size of a message, which leaves room for the largest saved game inside a string. */
    public static final int MOST_BYTES = 32 << 20;

    static final int MOST_IN_BATCH = 1_000;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(50)
                            .maxTokenCount(1_000_000)
                            .maxStringLength(MOST_BYTES)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            // An id goes back as it came.
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private final Protocol protocol;

    public JsonRpc(Protocol protocol) {
        this.protocol = protocol;
    }

    /** The response to a message in UTF-8, on one line; empty for notifications and for white space. */
    public Optional<String> respond(byte[] message) {
        return response(message).map(Forms::write);
    }

    private Optional<JsonNode> response(byte[] message) {
        if (message.length > MOST_BYTES) {
            return invalid(NullNode.instance, "the message is over the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        JsonNode parsed;
        try {
            parsed = MAPPER.readTree(message);
        } catch (IOException | NumberFormatException e) {
            String cause = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
            return failure(
                    NullNode.instance,
                    new ProtocolException(ProtocolException.Code.PARSE_ERROR, "cannot read the JSON: " + cause, e));
        }
        if (parsed.isMissingNode()) {
            return Optional.empty();
        }
        return parsed.isArray() ? batch(parsed) : single(parsed);
    }

    private Optional<JsonNode> batch(JsonNode requests) {
        if (requests.isEmpty() || requests.size() > MOST_IN_BATCH) {
            return invalid(NullNode.instance, "a batch must have 1 to " + MOST_IN_BATCH + " requests");
        }
        ArrayNode responses = MAPPER.createArrayNode();
        requests.forEach(request -> single(request).ifPresent(responses::add));
        return responses.isEmpty() ? Optional.empty() : Optional.of(responses);
    }

    private Optional<JsonNode> single(JsonNode request) {
        JsonNode id = request.path("id");
        JsonNode params = request.path("params");
        boolean echoed = id.isTextual() || id.isNumber() || id.isNull();
        String fault = "";
        if (!request.isObject()) {
            fault = "a request must be an object";
        } else if (!"2.0".equals(request.path("jsonrpc").textValue())) {
            fault = "\"jsonrpc\" must be \"2.0\"";
        } else if (!request.path("method").isTextual()) {
            fault = "\"method\" must be a string";
        } else if (!params.isMissingNode() && !params.isContainerNode()) {
            fault = "\"params\" must be an object or an array";
        } else if (!id.isMissingNode() && !echoed) {
            fault = "\"id\" must be a string, a number or null";
        }
        if (!fault.isEmpty()) {
            return invalid(echoed ? id : NullNode.instance, fault);
        }
        Optional<JsonNode> response;
        try {
            response = Optional.of(envelope(id)
                    .set("result", protocol.call(request.path("method").textValue(), params)));
        } catch (ProtocolException e) {
            response = failure(id, e);
        }
        return echoed ? response : Optional.empty();
    }

    private static Optional<JsonNode> invalid(JsonNode id, String fault) {
        return failure(id, new ProtocolException(ProtocolException.Code.INVALID_REQUEST, fault));
    }

    private static Optional<JsonNode> failure(JsonNode id, ProtocolException error) {
        return Optional.of(envelope(id).set("error", error.toJson()));
    }

    private static ObjectNode envelope(JsonNode id) {
        return Forms.object().put("jsonrpc", "2.0").set("id", id);
    }
}
