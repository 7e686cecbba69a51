package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.cast;
import static io.github.manarete.Tables.pick;
import static io.github.manarete.Tables.resolve;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What notes hold in a game, when a rule gives an ability its effects as it fires. */
class NotesTest {
    @TempDir
    private Path folder;

    /** Ann casts an artifact, which triggers these effects as it enters. */
    private Game entering(String effects) throws IOException {
        Path drl = Files.writeString(folder.resolve("mine.drl"), """
                import io.github.manarete.internal.game.effects.NoteNodes;
                rule "Bell" ruleflow-group "cards" when Cards()
                then game.define(card("Bell", "{0}", "Artifact").line(triggered("it rings"))); end
                rule "It rings" ruleflow-group "trigger"
                when $ability : Ability(key == "Bell/1") $event : Enters()
                then game.trigger($ability, $event, %s); end
                """.formatted(effects));
        Game game = new Tables(Engine.builder().rules(drl).build())
                .with(ANN, Zone.BATTLEFIELD, "Mountain", "Forest", "Island")
                .with(ANN, Zone.HAND, "Bell")
                .start();
        game.answer(cast(game, "Bell"));
        return game;
    }

    @Test
    void gatherAddsWhatIsChosen() throws IOException {
        String one = "gather(\"lands\", chosen(1, all(land(), non(among(noted(\"lands\")))))), ";
        try (Game game = entering(one + one + "destroy(noted(\"lands\"))")) {
            resolve(game);
            game.answer(pick(game, "Forest"));
            game.answer(pick(game, "Island"));
            assertThat(game.board().in(Zone.GRAVEYARD))
                    .map(GameObject::name)
                    .containsExactlyInAnyOrder("Forest", "Island");
        }
    }

    @Test
    void aNumberThatOnePlayerNotesTakesThePlaceOfAClearedOne() throws IOException {
        try (Game game = entering("""
                new NoteNodes.Clear("#1"), \
                forAllAtOnce("#2", players(), onlyIf(fits(noted("#2"), youControl()), noteNumber("#1", number(3)))), \
                loseLife(opponents(), notedNumber("#1"))""")) {
            resolve(game);
            assertThat(game.board().player(BEN).life()).isEqualTo(17);
        }
    }

    @Test
    void anUnsetVariableOfTheCompilerIsAnError() throws IOException {
        try (Game game = entering("destroy(noted(\"#3\"))")) {
            assertThatThrownBy(() -> resolve(game))
                    .isInstanceOf(GameFailureException.class)
                    .hasMessageContainingAll("Bell", "#3");
        }
    }

    /** The first release's compiler named its notes so, and its saved games have them. */
    @Test
    void anyOtherNoteThatIsNotSetIsEmpty() throws IOException {
        try (Game game = entering(
                "destroy(noted(\"note 1.3\")), loseLife(opponents(), sum(notedNumber(\"#mine\"), number(2)))")) {
            resolve(game);
            assertThat(game.board().in(Zone.GRAVEYARD)).isEmpty();
            assertThat(game.board().player(BEN).life()).isEqualTo(18);
        }
    }

    @Test
    void anEffectThatCannotBeMeantNamesItsRule() throws IOException {
        try (Game game = entering("destroy(targeted())")) {
            assertThatThrownBy(() -> resolve(game))
                    .isInstanceOf(GameFailureException.class)
                    .hasMessageContainingAll("It rings", "mine.drl:4", "none was declared");
        }
    }
}
