package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.Agent;
import io.github.manarete.internal.host.json.Forms;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The protocol's OpenRPC document, which also says what parameters each method takes, and in which order. */
public final class OpenRpc {
    private final ObjectNode document;

    private OpenRpc(ObjectNode document) {
        this.document = document;
    }

    public static OpenRpc load() {
        try (InputStream in = Objects.requireNonNull(OpenRpc.class.getResourceAsStream("openrpc.yaml"))) {
            LoadSettings settings =
                    LoadSettings.builder().setMaxAliasesForCollections(1_000).build();
            ObjectNode document = new ObjectMapper().valueToTree(new Load(settings).loadFromInputStream(in));
            document.withObject("/components/schemas/Agent").set("enum", Forms.words(Agent.names()));
            return new OpenRpc(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public ObjectNode document() {
        return document.deepCopy();
    }

    /** One of the document's schemas, as a JSON Schema that stands alone. */
    public ObjectNode schema(String name) {
        ObjectNode schema = Forms.object().put("$schema", "http://json-schema.org/draft-07/schema#");
        schema.putArray("allOf").addObject().put("$ref", "#/definitions/" + name);
        schema.set("definitions", document.at("/components/schemas").deepCopy());
        for (JsonNode reference : schema.findParents("$ref")) {
            ((ObjectNode) reference)
                    .put("$ref", reference.path("$ref").asText().replace("/components/schemas/", "/definitions/"));
        }
        return schema;
    }

    /** The names of each method's parameters. */
    Map<String, List<String>> parameters() {
        Map<String, List<String>> methods = new LinkedHashMap<>();
        for (JsonNode method : document.path("methods")) {
            List<String> names = new ArrayList<>();
            method.path("params").forEach(each -> names.add(each.path("name").asText()));
            methods.put(method.path("name").asText(), List.copyOf(names));
        }
        return methods;
    }
}
