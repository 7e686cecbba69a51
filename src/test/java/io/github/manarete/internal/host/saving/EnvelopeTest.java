package io.github.manarete.internal.host.saving;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnvelopeTest {
    @Test
    void anOlderGameGoesThroughEachLaterMigrationInOrder() {
        ObjectNode content = JsonNodeFactory.instance.objectNode();
        content.putArray("facts").addObject().put(SavedKeys.TYPE, "fact.Player").put("life", 20);
        Migration renaming = (type, record) -> record.set("total", record.remove("life"));
        Migration doubling =
                (type, record) -> record.put("total", 2 * record.path("total").asInt());
        Envelope third = new Envelope(List.of(renaming, doubling));

        assertThat(third.open("a", new Envelope(List.of()).wrap(content))
                        .at("/facts/0/total")
                        .asInt())
                .isEqualTo(40);
        assertThat(third.open("a", third.wrap(content))).isEqualTo(content);
    }
}
