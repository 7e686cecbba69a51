package io.github.manarete;

import static io.github.manarete.SecretsTest.ENGINE;
import static io.github.manarete.SecretsTest.play;
import static io.github.manarete.SecretsTest.table;
import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.asked;
import static io.github.manarete.Tables.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Zone;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any card name is a legal answer (201.4). */
class CardNameTest {
    private static Game interrogating() {
        Game game = table().with(ANN, Zone.HAND, "Interrogate")
                .with(BEN, Zone.HAND, "Kit", "Pup", "Kit", "Forest")
                .start();
        play(game, "Interrogate", "Ben");
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "Kit, true",
        "Craw Wurm, true",
        "Riddle, true",
        "Dawn Rite, true",
        "Dusk Field, false",
        "Forest, false",
        "Dawn Rite // Dusk Field, false",
        "Soldier, false",
        "'', false"
    })
    void aNameIsLegalIfOneFaceOfAnyKnownCardFits(String name, boolean legal) {
        try (Game game = interrogating()) {
            Answer answer = new Answer.Name(name);
            assertThat(game.legalAnswers().contains(answer)).isEqualTo(legal);
            if (!legal) {
                assertThatThrownBy(() -> game.answer(answer))
                        .isInstanceOf(RefusedAnswerException.class)
                        .hasMessageContaining("201.4");
            }
        }
    }

    @Test
    void aNameThatIsNotOnOfferTakesEffect() {
        try (Game game = interrogating()) {
            assertThat(asked(game).options()).doesNotContain(new Option.Word("Kit"));
            game.answer(new Answer.Name("kit"));
            assertThat(game.board().in(Zone.HAND)).extracting(GameObject::name).containsExactly("Pup", "Forest");
        }
    }

    @Test
    void aBackFaceMayBeNamed() {
        try (Game game = table().with(ANN, Zone.HAND, "Quiet Pin").start()) {
            assertThat(game.legalAnswers().contains(new Answer.Name("Kit"))).isFalse();
            play(game, "Quiet Pin");
            game.answer(new Answer.Name("dusk field"));
            int pin = object(game.board(), Zone.BATTLEFIELD, "Quiet Pin").id();
            assertThat(game.board().memory(pin).notes().word("name")).isEqualTo("Dusk Field");
        }
    }

    @Test
    void theRandomPlayerNamesCardsBeyondThoseOnOffer() {
        try (Game game = interrogating()) {
            List<Answer> answers = LongStream.range(0, 20)
                    .mapToObj(game.legalAnswers()::random)
                    .distinct()
                    .toList();
            assertThat(answers)
                    .allMatch(game.legalAnswers()::contains)
                    .hasAtLeastOneElementOfType(Answer.Picks.class)
                    .hasAtLeastOneElementOfType(Answer.Name.class);
        }
    }

    /** Ann has picked the last of all the game's names, and Ben is asked. He holds a Kit, and Ann a Pup. */
    @Test
    void aGameThatTheFirstReleaseSavedBetweenTwoNamesPlaysOn() {
        try (Game game = ENGINE.load(Path.of("src/test/resources/secrets/between-names.json"))) {
            assertThat(asked(game).player()).isEqualTo(BEN);
            assertThat(asked(game).options())
                    .map(option -> ((Option.Word) option).word())
                    .containsExactly("another name", "Kit", "Name Day");
            game.answer(Answer.pick(1));
            assertThat(game.board().in(Zone.GRAVEYARD))
                    .extracting(GameObject::name)
                    .containsExactly("Name Day");
        }
    }
}
