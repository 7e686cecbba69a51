package io.github.manarete.internal.corpus;

import static io.github.manarete.internal.corpus.RealDecks.files;
import static io.github.manarete.internal.corpus.RealDecks.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.decks.DeckList;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.host.simulation.GameResult;
import io.github.manarete.internal.host.simulation.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Real decks are read, and play whole games: Commander decks at tables of four, the others in pairs. */
class RealDecksTest {
    /** Without {@code manarete.rounds}, in each of which every deck plays, only this many games are played. */
    private static final int FEW = 16;

    @Test
    void eachIsPlayableWithItsSideboard() {
        assertThat(files())
                .hasSizeGreaterThan(200)
                .flatMap(file -> read(file).unplayable())
                .isEmpty();
    }

    @Test
    void theyPlayWholeGames() {
        Integer rounds = Integer.getInteger("manarete.rounds");
        long seed = Long.getLong("manarete.seed", 1);
        List<List<Position.Deck>> tables = RealDecks.tables(rounds == null ? 1 : rounds, seed);
        List<GameResult> played = new ArrayList<>();

        new Simulation(Shared.rulebook(), game -> tables.get((int) game), seed, true)
                .play(LongStream.range(0, rounds == null ? FEW : tables.size()), 2, played::add);

        assertThat(played.stream()
                        .filter(game -> game.ending() == GameResult.Ending.ERROR)
                        .map(game -> "game " + game.game() + ": " + game.error()))
                .isEmpty();
        assertThat(played).anyMatch(game -> game.ending() == GameResult.Ending.WIN);
    }

    @Test
    void listsAreReadAsTheirProgramsSavedThem() {
        Path folder = Shared.path("faults/deck-lists");

        assertThat(Shared.lines(folder.resolve("expected.tsv")).stream()
                        .map(line -> line.split("\t", -1))
                        // The other rows need card data of their own.
                        .filter(row -> row[1].matches("\\d+|refused") && row[4].isEmpty()))
                .isNotEmpty()
                .allSatisfy(row -> {
                    Path file = folder.resolve(row[0]);
                    if (row[1].equals("refused")) {
                        assertThatThrownBy(() -> read(file).deck("Ann")).isInstanceOf(InputException.class);
                    } else {
                        DeckList list = read(file);
                        assertThat(List.of(
                                        String.valueOf(list.main()),
                                        String.valueOf(list.sideboard()),
                                        String.join(" and ", list.commanders())))
                                .as(row[0])
                                .containsExactly(row[1], row[2], row[3]);
                    }
                });
    }
}
