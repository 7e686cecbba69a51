package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.corpus.Shared;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that differ only in what a player cannot know look the same to that player: see {@link Twins}. */
class SecretsPropertyTest {
    private static final int ANSWERS = 250;
    private static final String INVENTED = """
            Quiet Pin; Interrogate; Roll Call; Undertow; Undertow; Mull Over; Whim; Glance Ahead; Stir; Rummage Deep; \
            Call the Herd Home; Scout Ahead; Test the Ground; Free Hand; Toll; Second Thoughts Again; Double Undertow; \
            Send Home; Lay Bare; Veil; Take Shape; Near Omen; Far Omen; Masked Cub; Masked Bear; Pup; Pup; Kit; Kit; \
            Forest; Forest; Forest; Forest; Island; Island; Island; Island; Island""";

    private static final class Real {
        static final Engine ENGINE = Engine.builder()
                .cards(Shared.path("data/oracle-cards.jsonl.gz"))
                .build();
    }

    static LongStream seeds() {
        return LongStream.range(0, 6L * Integer.getInteger("manarete.rounds", 1));
    }

    /** The invented cards are quick to play, and all about secrets. */
    static LongStream moreSeeds() {
        return LongStream.range(0, 2 * seeds().count());
    }

    @ParameterizedTest
    @MethodSource("moreSeeds")
    void onInventedCards(long seed) {
        List<CardDefinition> cards = Stream.of(INVENTED.split("; ", -1))
                .map(SecretsTest.ENGINE::card)
                .toList();
        check(
                SecretsTest.ENGINE,
                IntStream.range(0, seed % 4 == 3 ? 3 : 2)
                        .mapToObj(seat -> new Position.Deck("player " + seat, cards, List.of()))
                        .toList(),
                seed);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onBuiltInCards(long seed) {
        check(Tables.ENGINE, TestDecks.drawn(seed), seed);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onRealDecks(long seed) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Shared.path("data/decks"))) {
            files = new ArrayList<>(all.sorted().toList());
        }
        Collections.shuffle(files, new Random(new SplittableRandom(seed).nextLong()));
        check(
                Real.ENGINE,
                files.stream().flatMap(SecretsPropertyTest::playable).limit(2).toList(),
                seed);
    }

    private static Stream<Position.Deck> playable(Path file) {
        try {
            return Stream.of(Real.ENGINE.deck(file.getFileName().toString(), file));
        } catch (BadInputException e) {
            return Stream.empty();
        }
    }

    /** The viewer is each of two players in turn, and then a spectator. */
    private static void check(Engine engine, List<Position.Deck> decks, long seed) {
        try (Twins twins = new Twins(engine.start(Position.fromDecks(decks, 0, seed)), (int) ((seed + 1) % 3), seed)) {
            assertThat(twins.play(ANSWERS)).isGreaterThan(ANSWERS / 10);
        }
    }
}
