package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.CardBuilder;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.LifeEffects;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.json.EventJson;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PromptTest {
    private static List<String> texts(Game game) {
        return game.prompt().options().stream().map(Label::text).toList();
    }

    @Test
    void modesHaveTheWordsOfTheirCard() {
        try (Game game = Tables.table()
                .with(ANN, Zone.BATTLEFIELD, "Gala Greeters")
                .with(ANN, Zone.HAND, "Ornithopter")
                .start()) {
            game.answer(Tables.cast(game, "Ornithopter"));
            Tables.resolve(game);

            assertThat(game.prompt().text()).isEqualTo("Gala Greeters: Choose 1 mode.");
            assertThat(game.prompt().options())
                    .containsExactly(
                            new Label("mode:1", "Put a +1/+1 counter on this creature."),
                            new Label("mode:2", "Create a tapped Treasure token."),
                            new Label("mode:3", "You gain 2 life."));
        }
    }

    @Test
    void modesWithNoWordsAreReadFromTheirEffects() {
        CardDefinition card = CardBuilder.card("Plain Charm", "{0}", "Instant")
                .line(Abilities.spell(Flow.chooseOne(LifeEffects.gainLife(2), LifeEffects.gainLife(5))))
                .build();
        Position empty = Tables.table().position();
        try (Game game = Tables.ENGINE.start(new Position(
                empty.seats(), empty.turn(), 0, List.of(Position.Placement.of(card, ANN, Zone.HAND)), List.of()))) {
            game.answer(Tables.cast(game, "Plain Charm"));

            assertThat(texts(game)).containsExactly("You gain 2 life.", "You gain 5 life.");
        }
    }

    @Test
    void namesakesAreToldApartAndHiddenCardsAreNotNamed() {
        try (Game game = Tables.table()
                .with(ANN, Zone.BATTLEFIELD, "Mountain", "Grizzly Bears")
                .with(ANN, Zone.HAND, "Shock")
                .with(BEN, Zone.BATTLEFIELD, "Grizzly Bears", "Grizzly Bears")
                .faceDown(BEN, Zone.BATTLEFIELD, "Craw Wurm")
                .with(BEN, Zone.HAND, "Hill Giant")
                .start()) {
            Prompt priority = game.prompt();
            assertThat(priority.text()).isEqualTo("Ann has priority in Ann's first main phase.");
            assertThat(priority.label(Tables.cast(game, "Hill Giant")).text())
                    .isEqualTo(priority.label(new Action.Cast(99_999, 0)).text());
            game.answer(Tables.cast(game, "Shock"));

            assertThat(texts(game))
                    .map(text -> text.replaceAll("#\\d+", "#"))
                    .containsExactly(
                            "Ann",
                            "Ben",
                            "Ann's Grizzly Bears (2/2)",
                            "Ben's Grizzly Bears # (2/2)",
                            "Ben's Grizzly Bears # (2/2)",
                            "Ben's face-down permanent (2/2)");
            assertThatIllegalStateException().isThrownBy(priority::text);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyQuestionHasWordsAndEveryAnswerIsFoundByItsId(int seed) {
        try (Game game = Tables.randomGame(seed, 0)) {
            game.board().players().forEach(player -> game.autoPass(player.id(), AutoPass.ALWAYS));
            List<String> texts = new ArrayList<>();
            game.onEvent(ANN, event -> {
                if (EventJson.isDocumented(event)) {
                    texts.add(game.describe(event));
                }
            });
            for (int count = 0; count < 100 && !game.isOver(); count++) {
                Prompt prompt = game.prompt();
                assertThat(prompt.options()).map(Label::id).doesNotHaveDuplicates();
                assertThat(texts(game)).doesNotHaveDuplicates();
                texts.add(prompt.text());
                for (Answer answer : game.legalAnswers().list(8)) {
                    Label label = prompt.label(answer);
                    assertThat(prompt.label(prompt.answer(label.id())).id()).isEqualTo(label.id());
                    texts.add(label.text());
                }
                Answer answer = game.legalAnswers().random(count);
                game.answer(prompt.answer(prompt.label(answer).id()));
            }
            assertThat(texts).noneMatch(text -> text.isBlank() || text.matches("(?s).*(\n|\\w\\[\\w+=|\\(object ).*"));
        }
    }
}
