package io.github.manarete.internal.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.github.manarete.Engine;
import io.github.manarete.internal.server.jsonrpc.JsonRpc;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Calls methods through JSON-RPC, and holds each call and its result to the OpenRPC document. */
final class Client implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final ObjectNode DOCUMENT = OpenRpc.load().document();
    private static final Map<String, JsonSchema> SCHEMAS = new HashMap<>();

    private final Protocol protocol;
    private final JsonRpc server;

    Client(Engine engine) {
        protocol = new Protocol(engine);
        server = new JsonRpc(protocol);
    }

    static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The parameters are JSON with single quotes, and with the JSON of each value in place of a {@code %s}. */
    JsonNode call(String method, String params, Object... values) {
        JsonNode given = params(params, values);
        JsonNode response = send(method, given);
        assertThat(response.has("result"))
                .as("%s %s: %s", method, given, response)
                .isTrue();
        JsonNode described = StreamSupport.stream(DOCUMENT.path("methods").spliterator(), false)
                .filter(each -> each.path("name").asText().equals(method))
                .findFirst()
                .orElseThrow();
        for (JsonNode param : given.isObject() ? described.path("params") : JSON.createArrayNode()) {
            JsonNode value = given.path(param.path("name").asText());
            if (!value.isMissingNode() || param.path("required").asBoolean()) {
                check(param.path("schema"), value);
            }
        }
        check(described.at("/result/schema"), response.path("result"));
        return response.path("result");
    }

    JsonNode error(String method, String params, Object... values) {
        JsonNode response = send(method, params(params, values));
        assertThat(response.has("result")).as("%s", response).isFalse();
        return response.path("error");
    }

    private static JsonNode params(String params, Object... values) {
        return parse(params.replace('\'', '"')
                .formatted(Stream.of(values)
                        .map(value -> JSON.valueToTree(value).toString())
                        .toArray()));
    }

    private JsonNode send(String method, JsonNode params) {
        ObjectNode request =
                JSON.createObjectNode().put("jsonrpc", "2.0").put("id", 1).put("method", method);
        request.set("params", params);
        return parse(server.respond(request.toString().getBytes(StandardCharsets.UTF_8))
                .orElseThrow());
    }

    /** The document leaves room for later properties. Here, one that it does not describe is a fault. */
    private static void check(JsonNode schema, JsonNode value) {
        JsonSchema strict = SCHEMAS.computeIfAbsent(schema.toString(), key -> {
            ObjectNode whole = JSON.createObjectNode();
            whole.putArray("allOf").add(schema.deepCopy());
            whole.set("components", DOCUMENT.path("components").deepCopy());
            close(whole);
            return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(whole);
        });
        assertThat(strict.validate(value)).as("%s", value).isEmpty();
    }

    private static void close(JsonNode schema) {
        schema.forEach(Client::close);
        if (schema.has("properties")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
    }

    @Override
    public void close() {
        protocol.close();
    }
}
