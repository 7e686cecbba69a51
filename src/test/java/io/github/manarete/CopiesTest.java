package io.github.manarete;

import static io.github.manarete.Tables.ENGINE;
import static io.github.manarete.Tables.play;
import static io.github.manarete.Tables.randomGame;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Card;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Zone;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** At random points of random games, every kind of copy goes on as the original does. */
class CopiesTest {
    private static final int POINTS = 4;
    private static final int STRETCH = 120;

    /** More with {@code -Dmanarete.games=N}. */
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("manarete.games", 10));
    }

    /** Plays on a random way; every other time, to the middle of a cast or a resolution. */
    private static void goToAPoint(Game game, Random random) {
        play(game, random.nextLong(), random.nextInt(STRETCH));
        boolean inTheMiddle = random.nextBoolean();
        while (inTheMiddle
                && game.question()
                        .filter(question -> question.kind() == Question.Kind.PRIORITY)
                        .isPresent()) {
            play(game, random.nextLong(), 1);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aForkASaveAndAnUndoGoOnToTheSameDigest(long seed) {
        Random random = new Random(seed);
        try (Game game = randomGame(seed, 0)) {
            for (int point = 0; point < POINTS && !game.isOver(); point++) {
                goToAPoint(game, random);
                try (Game fork = game.fork();
                        Game loaded = ENGINE.fromJson(game.toJson());
                        Game undone = game.fork()) {
                    assertThat(loaded.question()).isEqualTo(game.question());
                    assertThat(loaded.board().thisTurn())
                            .containsExactlyElementsOf(game.board().thisTurn());
                    undoAndRedo(undone, 1 + random.nextInt(STRETCH));
                    long way = random.nextLong();
                    String digest = play(game, way, STRETCH);
                    String json = game.toJson();
                    for (Game copy : List.of(fork, loaded, undone)) {
                        assertThat(play(copy, way, STRETCH)).isEqualTo(digest);
                        assertThat(copy.toJson().equals(json))
                                .as("the same in every detail")
                                .isTrue();
                    }
                }
            }
        }
    }

    private static void undoAndRedo(Game game, int answers) {
        int undone = 0;
        while (undone < answers && game.undo()) {
            undone++;
        }
        // This makes the KIE session take up the earlier state.
        game.question().ifPresent(question -> game.legalAnswers().random(0));
        while (game.redo()) {
            undone--;
        }
        assertThat(undone).isZero();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aForkForAPlayerLooksTheSameToThemAndPlaysOn(long seed) {
        Random random = new Random(seed);
        try (Game game = randomGame(seed, 20)) {
            for (int point = 0; point < POINTS && !game.isOver(); point++) {
                goToAPoint(game, random);
                int player = game.question().map(Question::player).orElse(1);
                try (Game fork = game.forkFor(player, seed);
                        Game ofFork = fork.forkFor(player, seed + 1);
                        Game direct = game.forkFor(player, seed + 1)) {
                    assertThat(fork.digest()).isNotEqualTo(game.digest());
                    assertThat(fork.viewOf(player)).isEqualTo(game.viewOf(player));
                    assertThat(cards(fork)).isEqualTo(cards(game));
                    assertThat(ofFork.toJson().equals(direct.toJson()))
                            .as("no trace of where cards really are")
                            .isTrue();
                    play(fork, seed, STRETCH / 4);
                }
                try (Game other = game.forkFor(Game.SPECTATOR, seed)) {
                    assertThat(cards(other)).isEqualTo(cards(game));
                    play(other, seed, STRETCH / 4);
                }
            }
        }
    }

    private static Set<Card> cards(Game game) {
        return Stream.of(Zone.values())
                .flatMap(zone -> game.board().in(zone).stream())
                .map(GameObject::card)
                .collect(Collectors.toSet());
    }
}
