package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CardsShowTest {
    @TempDir
    Path folder;

    private Path cards;
    private Path rules;

    @BeforeEach
    void write() throws IOException {
        cards = Files.writeString(folder.resolve("cards.json"), """
            {"object": "card", "layout": "normal", "name": "Odd Owl", "mana_cost": "{W}", "type_line": "Creature — Bird",
             "oracle_text": "Flying\\nGibber twice.", "power": "1", "toughness": "1"}""");
        rules = Files.writeString(folder.resolve("owl.drl"), """
            rule "Odd Owl" ruleflow-group "cards" when then
                game.defineLine("Odd Owl/2", triggered("gibber", dying(self()), draw(2)));
                game.define(card("Odd Idol", "{1}", "Artifact").line(byRule("more lands")));
            end
            rule "One more land" ruleflow-group "permit"
            when
                $idol : Ability(key == "Odd Idol/1")
                $play : Play(land)
            then
                game.permitAdditionalLand($play, $idol);
            end
            """);
    }

    @Test
    void readsALineOfDrlFromItsEffects() {
        Run run = Run.of("cards", "show", "odd owl", "--cards", cards, "--rules", rules);

        assertThat(run.out().lines())
                .containsExactly(
                        "Odd Owl {W}, Creature — Bird: playable",
                        "Odd Owl/1  Flying",
                        "    Has flying, as the game's rules define it.",
                        "Odd Owl/2  Gibber twice.  (from DRL)",
                        "    Whenever this creature dies: you draw 2 cards.");
    }

    @Test
    void namesTheRulesThatPlayALine() {
        assertThat(Run.of("cards", "show", "Odd Idol", "--rules", rules).out())
                .contains("playable, defined in DRL", "Played by the DRL rule \"One more land\" (", "owl.drl:5).");
    }

    @Test
    void aLineThatWasNotUnderstoodHasNoReading() throws IOException {
        Run run = Run.of("cards", "show", "Odd Owl", "--cards", cards, "--format", "jsonl");

        JsonNode card = new ObjectMapper().readTree(run.out());
        assertThat(run.status()).isEqualTo(1);
        assertThat(card.get("playable").asBoolean(true)).isFalse();
        assertThat(card.at("/lines/0/reading").asText()).startsWith("Has flying");
        assertThat(card.at("/lines/1/text").asText()).isEqualTo("Gibber twice.");
        assertThat(card.at("/lines/1/reading").textValue()).isEmpty();
        assertThat(card.at("/lines/1/unread").asText()).containsIgnoringCase("gibber");
    }

    @Test
    void allPrintsEachCardOfTheDataAndOfDrlOnce() throws IOException {
        Run run = Run.of("cards", "show", "--all", "--format", "jsonl", "--cards", cards, "--rules", rules);

        Map<String, JsonNode> byName = new LinkedHashMap<>();
        for (String line : run.out().lines().toList()) {
            JsonNode card = new ObjectMapper().readTree(line);
            assertThat(byName.put(card.get("name").asText(), card)).isNull();
        }
        assertThat(run.status()).isZero();
        assertThat(byName.keySet()).containsSubsequence("Forest", "Odd Idol", "Odd Owl", "Soul Warden");
        assertThat(byName.get("Odd Owl").at("/lines/1/key").asText()).isEqualTo("Odd Owl/2");
        assertThat(run.out()).doesNotContain("Java code");
    }

    @Test
    void wantsANameOrAllAndNotBoth() {
        assertThat(Run.of("cards", "show").err()).contains("either the name of a card or --all");
        assertThat(Run.of("cards", "show", "Forest", "--all").status()).isEqualTo(2);
    }
}
