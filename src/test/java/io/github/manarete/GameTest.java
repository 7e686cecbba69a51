package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.ENGINE;
import static io.github.manarete.Tables.asked;
import static io.github.manarete.Tables.cast;
import static io.github.manarete.Tables.object;
import static io.github.manarete.Tables.pick;
import static io.github.manarete.Tables.resolve;
import static io.github.manarete.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Damage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
    private static Game shockInHand() {
        return table().with(ANN, Zone.BATTLEFIELD, "Mountain")
                .with(ANN, Zone.HAND, "Shock", "Hill Giant")
                .with(BEN, Zone.BATTLEFIELD, "Grizzly Bears", "Soul Warden")
                .start();
    }

    private static void shockBen(Game game) {
        game.answer(cast(game, "Shock"));
        game.answer(pick(game, "Ben"));
        resolve(game);
    }

    @Test
    void aSpellIsCastQuestionByQuestion() {
        try (Game game = shockInHand()) {
            assertThat(game.legalAnswers().actions()).containsExactly(Action.PASS, cast(game, "Shock"));
            game.answer(cast(game, "Shock"));
            assertThat(asked(game).kind()).isEqualTo(Question.Kind.TARGETS);
            assertThat(game.legalAnswers().list(10)).hasSize(4);
            game.answer(pick(game, "Ben"));
            resolve(game);
            assertThat(game.board().player(BEN).life()).isEqualTo(18);
        }
    }

    @Test
    void anIllegalAnswerIsRefusedWithItsRuleAndChangesNothing() {
        try (Game game = shockInHand()) {
            List<Object> heard = new ArrayList<>();
            game.onEvent(ANN, heard::add);
            String before = game.toJson();
            assertThatThrownBy(() -> game.answer(cast(game, "Hill Giant")))
                    .isInstanceOfSatisfying(
                            RefusedAnswerException.class,
                            e -> assertThat(e.refusals().get(0).rules()).contains("601.2h"));
            assertThatThrownBy(() -> game.answer(Answer.pick(0)))
                    .isInstanceOf(RefusedAnswerException.class)
                    .hasMessageContaining("117.1");
            assertThat(game.toJson()).isEqualTo(before);
            assertThat(game.undo()).isFalse();
            game.answer(Action.PASS);
            assertThat(heard).isEmpty();
        }
    }

    @Test
    void anActionThatCouldNotBeFinishedIsRefusedAtOnce() {
        try (Game game = table().with(ANN, Zone.BATTLEFIELD, "Forest")
                .with(ANN, Zone.HAND, "Shock")
                .start()) {
            assertThatThrownBy(() -> game.answer(cast(game, "Shock")))
                    .isInstanceOf(RefusedAnswerException.class)
                    .hasMessageContaining("601.2h");
            assertThat(asked(game).kind()).isEqualTo(Question.Kind.PRIORITY);
        }
    }

    @Test
    void aRuleThatThrowsIsNamedAndTheGameIsAsItWas(@TempDir Path folder) throws IOException {
        Path drl = Files.writeString(folder.resolve("mine.drl"), """
                rule "No shocking Ben" ruleflow-group "replace"
                when Damage(toPlayer)
                then throw new IllegalStateException("not today");
                end
                """);
        Engine engine = Engine.builder().rules(drl).build();
        try (Game game = new Tables(engine)
                .with(ANN, Zone.BATTLEFIELD, "Mountain")
                .with(ANN, Zone.HAND, "Shock")
                .start()) {
            assertThatThrownBy(() -> shockBen(game))
                    .isInstanceOf(GameFailureException.class)
                    .hasMessageContainingAll("No shocking Ben", "mine.drl:1", "not today");
            assertThat(asked(game).player()).isEqualTo(BEN);
            assertThat(object(game.board(), Zone.STACK, "Shock")).isNotNull();
            game.answer(new Action.Concede(BEN));
            assertThat(game.winner()).hasValue(ANN);
            assertThatThrownBy(() -> ENGINE.resume(game.checkpoint())).hasMessageContaining("another engine");
        }
    }

    @Test
    void aListenerThatThrowsIsNamedAndTheGameIsAsItWas() {
        record Squeamish() implements Consumer<Event> {
            @Override
            public void accept(Event event) {
                if (event instanceof Damage) {
                    throw new IllegalStateException("ouch");
                }
            }
        }
        try (Game game = shockInHand()) {
            game.onEvent(BEN, new Squeamish());
            assertThatThrownBy(() -> shockBen(game))
                    .isInstanceOf(GameFailureException.class)
                    .hasMessageContainingAll("Squeamish", "ouch");
            assertThat(game.board().player(BEN).life()).isEqualTo(20);
            assertThat(object(game.board(), Zone.STACK, "Shock")).isNotNull();
        }
    }

    @Test
    void aListenerCannotChangeTheGame() {
        try (Game game = shockInHand()) {
            game.onEvent(ANN, event -> game.undo());
            assertThatThrownBy(() -> shockBen(game))
                    .isInstanceOf(GameFailureException.class)
                    .hasMessageContaining("but not change it");
        }
    }

    @Test
    void eventsComeWithTheirExplanations() {
        try (Game game = shockInHand()) {
            List<Explanation> heard = new ArrayList<>();
            game.onExplanation(heard::add);
            shockBen(game);
            assertThat(heard)
                    .filteredOn(it -> it.event().orElse(null) instanceof Damage)
                    .singleElement()
                    .satisfies(damage -> {
                        assertThat(damage.text()).contains("Shock", "2", "Ben");
                        assertThat(damage.ruleNumbers()).anyMatch(number -> number.startsWith("120.3"));
                        assertThat(damage.ruleNames()).isNotEmpty();
                    });
        }
    }

    @Test
    void aForkMadeHalfwayThroughAResolutionGoesItsOwnWay() {
        try (Game game = table().with(ANN, Zone.BATTLEFIELD, "Lotus Cobra")
                .with(ANN, Zone.HAND, "Forest")
                .start()) {
            game.answer(new Action.PlayLand(
                    object(game.board(), Zone.HAND, "Forest").id(), 0));
            resolve(game);
            assertThat(asked(game).kind()).isEqualTo(Question.Kind.MANA);
            try (Game fork = game.fork();
                    Game loaded = ENGINE.fromJson(game.toJson())) {
                game.answer(Answer.pick(0));
                fork.answer(Answer.pick(1));
                loaded.answer(Answer.pick(2));
                assertThat(Stream.of(game, fork, loaded)
                                .map(it -> it.board().pool(ANN).mana().toString()))
                        .containsExactly("W", "U", "B");
                assertThat(fork.undo()).isTrue();
                assertThat(asked(fork).kind()).isEqualTo(Question.Kind.MANA);
                assertThat(game.board().pool(ANN).mana().total()).isOne();
            }
        }
    }

    @Test
    void aNewAnswerEndsWhatCouldBeRedone() {
        try (Game game = shockInHand()) {
            LegalAnswers stale = game.legalAnswers();
            game.answer(Action.PASS);
            assertThatThrownBy(stale::actions).hasMessageContaining("left that question");
            game.undo();
            game.answer(cast(game, "Shock"));
            assertThat(game.redo()).isFalse();
        }
    }

    @Test
    void closingAGameFreesItsSession() {
        Engine engine = Engine.builder().build();
        int before = engine.rules().kieBase().getKieSessions().size();
        List<Game> games =
                Stream.generate(() -> new Tables(engine).start()).limit(40).toList();
        assertThat(engine.rules().kieBase().getKieSessions()).hasSize(before + 40);
        games.forEach(Game::close);
        Game game = games.get(0);
        game.close();
        assertThat(engine.rules().kieBase().getKieSessions())
                .as("those kept for later games")
                .hasSize(before + 16);
        assertThatThrownBy(game::question)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("closed");
    }

    @Test
    void badInputIsNamed(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> ENGINE.card("Lightning Blot"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Did you mean \"Lightning Bolt\"?");
        Path drl = Files.writeString(folder.resolve("bad.drl"), "\nrule \"r\" when Damage() then end");
        assertThatThrownBy(() -> Engine.builder().rules(drl).build())
                .isInstanceOfSatisfying(BadInputException.class, e -> assertThat(e.file() + ":" + e.line())
                        .isEqualTo(drl + ":2"));
    }
}
