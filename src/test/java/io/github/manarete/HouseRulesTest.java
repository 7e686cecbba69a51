package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.runtime.KieSession;

class HouseRulesTest {
    private static final Path CHANGED = Path.of("src/test/suites/house-rules/changed.drl");
    private static final Engine ENGINE = Engine.builder()
            .rules(CHANGED)
            .rules(Path.of("src/test/suites/house-rules/added.drl"))
            .build();

    @TempDir
    Path folder;

    private Engine with(String drl) throws IOException {
        return Engine.builder()
                .rules(Files.writeString(folder.resolve("house.drl"), drl))
                .build();
    }

    private static Game fromDecks(Engine engine) {
        return engine.start(Position.fromDecks(TestDecks.gruul(2), 1, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @disables("A player with ten poison counters loses") when then | house.drl:1:20: no built-in | (704.5c)
            @disables("summoning sickness") when then | no built-in rule is named | (302.6
            @disables("704.5") when then | no built-in rule has the number 704.5 | The nearest are
            @disables("903.8") when then | rules that do different things | A commander costs {2} more
            @disables("500.1") when then | no game can go on without | A turn begins
            @disables("Shock") when then | only defines cards or keywords | Define the card
            @disables when then | @disables names no rule | manarete rules
            @replace("704.5c") when then | unknown annotation @replace | Did you mean @replaces?
            @disables("704.5c") ruleflow-group "turn" when Player() then | only @disables has no conditions | @replaces
            ruleflow-group "turn" when Player() then game.raiseCost(null, null, number(1)); | belongs in | costs
            """)
    void aMistakeIsRefusedWithWhatToWrite(String rest, String problem, String hint) {
        assertThatThrownBy(() -> with("rule \"x\" " + rest + "\nend"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(problem, hint);
    }

    @Test
    void aBuiltInNameAloneReplacesNothing() {
        assertThatThrownBy(() ->
                        with("rule \"The active player draws a card\" ruleflow-group \"turn\" when Turn() then end"))
                .hasMessageContaining("add @replaces(\"The active player draws a card\")");
    }

    @Test
    void whatCannotBeMeantFailsTheGameAndSaysWhatToWrite() throws IOException {
        Engine engine = with("""
                rule "Thirty" ruleflow-group "turn" when $s : StartingLife(players == 3)
                then game.setStartingLife($s, 30); end
                rule "Late" ruleflow-group "replace" when $d : Draw() then insert(new GainLife($d.player(), 1)); end
                """);

        assertThatThrownBy(() -> engine.start(Position.fromDecks(TestDecks.gruul(3), 1, 1)))
                .hasMessageContainingAll("two rules set the starting life total", "Thirty", "Add @replaces(");
        assertThatThrownBy(() -> fromDecks(engine))
                .isInstanceOf(GameFailureException.class)
                .hasMessageContainingAll("\"Late\"", "house.drl:3", "game.replace(null, $event");
    }

    @Test
    void aSavedGameOpensOnlyUnderItsHouseRules() throws IOException {
        String drl = Files.readString(CHANGED);
        try (Game game = fromDecks(with(drl))) {
            Tables.play(game, 1, 20);
            String saved = game.toJson();

            assertThatThrownBy(() -> Tables.ENGINE.fromJson(saved))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("house rules", "\"Draw two\"", "\"Tapped creatures block\"");
            Engine edited = with(drl.replace("draw(2)", "draw(3)").replace("$size, 9", "$size, /* nine */\n 9"));
            assertThatThrownBy(() -> edited.fromJson(saved))
                    .hasMessageContaining("lacks: \"Draw two\" as it was then\n");
            try (Game opened = ENGINE.fromJson(saved)) {
                assertThat(opened.digest()).isEqualTo(game.digest());
            }
        }
    }

    @Test
    void aGameIsTheSameIfItIsSavedAtEveryQuestion() {
        try (Game game = fromDecks(ENGINE)) {
            assertThat(game.board().player(BEN).life()).isEqualTo(30);
            for (int seed = 0; seed < 60; seed++) {
                try (Game opened = ENGINE.fromJson(game.toJson())) {
                    assertThat(Tables.play(opened, seed, 1)).isEqualTo(Tables.play(game, seed, 1));
                }
            }
        }
    }

    @Test
    void whatOnlyAHouseRuleAllowsIsListedAndExplained() {
        try (Game game = new Tables(ENGINE)
                .with(ANN, Zone.HAND, "Craw Wurm")
                .with(ANN, Zone.SIDEBOARD, "Ornithopter")
                .start()) {
            Action play = new Action.PlayLand(
                    Tables.object(game.board(), Zone.HAND, "Craw Wurm").id(), 0);
            Action cast = new Action.Cast(
                    Tables.object(game.board(), Zone.SIDEBOARD, "Ornithopter").id(), 0);
            assertThat(game.legalAnswers().actions()).contains(play, cast);

            List<Explanation> told = new ArrayList<>();
            game.onExplanation(told::add);
            game.answer(play);
            assertThat(told.stream().flatMap(each -> each.houseRules().stream()))
                    .contains("Any card is a land drop");
        }
    }

    @Test
    void aPlainSessionPlaysByThem() {
        KieSession session = ENGINE.newKieSession();
        try {
            session.insert(Player.of(ANN, "Ann", 20));
            session.insert(Player.of(BEN, "Ben", 20));
            session.insert(new GainLife(ANN, 2));
            session.fireAllRules();

            assertThat(session.getQueryResults("outcome").toList("$event")).containsExactly(new GainLife(ANN, 4));
        } finally {
            session.dispose();
        }
    }
}
