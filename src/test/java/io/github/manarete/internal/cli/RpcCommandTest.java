package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.github.manarete.Game;
import io.github.manarete.Tables;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Draw;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RpcCommandTest {
    @Test
    void rulesThatCannotBeReadEndItBeforeAnyResponse() {
        Run run = Run.of("rpc", "--rules", "no-such.drl");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("no-such.drl");
    }

    @Test
    void theSchemasThatArePrintedStandAloneAndFitTheJavaApi() throws IOException {
        try (Game game = Tables.table().with(Tables.ANN, Zone.HAND, "Forest").start()) {
            Map<String, String> forms = Map.of(
                    "view", game.viewOf(Tables.ANN).toJson(),
                    "question", game.prompt().toJson(),
                    "event", game.toJson(new Draw(Tables.ANN)));
            ObjectMapper json = new ObjectMapper();
            for (Map.Entry<String, String> form : forms.entrySet()) {
                JsonSchema schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                        .getSchema(Run.of("schema", form.getKey()).out());
                assertThat(schema.validate(json.readTree(form.getValue()))).isEmpty();
                assertThat(schema.validate(json.createObjectNode())).isNotEmpty();
            }
        }
    }
}
