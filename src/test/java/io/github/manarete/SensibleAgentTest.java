package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Zone;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Positions that have a plainly right play. Most of the cards are invented, so it cannot know them. */
class SensibleAgentTest {
    private static final Engine ENGINE = Engine.builder()
            .cards(Path.of("src/test/resources/players/cards.jsonl"))
            .rules(Path.of("src/test/resources/players/loan.drl"))
            .build();

    private static Tables table() {
        String[] library = Collections.nCopies(20, "Plains").toArray(String[]::new);
        return new Tables(ENGINE).with(ANN, Zone.LIBRARY, library).with(BEN, Zone.LIBRARY, library);
    }

    /** Both play sensibly to the end of Ann's turn. */
    private static Board afterTheTurn(Game game) {
        List<Agent> seats = List.of(Agent.sensible(1), Agent.sensible(2));
        try (game) {
            for (int count = 0; !game.isOver() && game.board().turn().number() == 3; count++) {
                assertThat(count).isLessThan(1_000);
                Decision decision = game.decision();
                game.answer(seats.get(decision.player() - 1).answer(decision));
            }
            return game.viewOf(ANN).board();
        }
    }

    private static List<String> names(Board board, Zone zone, int player) {
        return board.in(zone, player).stream().map(GameObject::name).toList();
    }

    private static Game withBenAt(int life, Tables table) {
        Position at = table.position();
        Position.Seat ben = new Position.Seat("Ben", life, Mana.NONE, Map.of(), 0);
        return ENGINE.start(
                new Position(List.of(at.seats().get(0), ben), at.turn(), at.seed(), at.placements(), at.commanders()));
    }

    @Test
    void playsTheLandThatCastsItsSpell() {
        Board board = afterTheTurn(table().with(ANN, Zone.BATTLEFIELD, "Mountain")
                .with(ANN, Zone.HAND, "Mountain", "Forest", "Grizzly Bears")
                .start());

        assertThat(names(board, Zone.BATTLEFIELD, ANN)).containsExactly("Mountain", "Forest", "Grizzly Bears");
    }

    @Test
    void aimsAtTheBestCreatureThatItCanKill() {
        Board board = afterTheTurn(table().with(ANN, Zone.BATTLEFIELD, "Mountain", "Gray Ogre")
                .with(ANN, Zone.HAND, "Spark")
                .with(BEN, Zone.BATTLEFIELD, "Raging Goblin", "Hill Giant", "Craw Wurm")
                .start());

        assertThat(names(board, Zone.GRAVEYARD, BEN)).containsExactly("Hill Giant");
        assertThat(names(board, Zone.BATTLEFIELD, ANN)).contains("Gray Ogre");
    }

    @Test
    void takesAWinOverACreature() {
        Board board = afterTheTurn(withBenAt(
                3,
                table().with(ANN, Zone.BATTLEFIELD, "Mountain", "Mountain", "Mountain", "Mountain")
                        .with(ANN, Zone.HAND, "Flood of Fire")
                        .with(BEN, Zone.BATTLEFIELD, "Hill Giant")));

        assertThat(board.player(BEN).lost()).isTrue();
    }

    @Test
    void putsAHarmfulAuraOnTheOpponentsBestCreature() {
        Board board = afterTheTurn(table().with(ANN, Zone.BATTLEFIELD, "Plains", "Gray Ogre")
                .with(ANN, Zone.HAND, "Fetters")
                .with(BEN, Zone.BATTLEFIELD, "Hill Giant", "Craw Wurm")
                .start());

        assertThat(board.attachedTo(
                        Tables.object(board, Zone.BATTLEFIELD, "Fetters").id()))
                .isEqualTo(Tables.object(board, Zone.BATTLEFIELD, "Craw Wurm").id());
    }

    @Test
    void countersWhatWouldKillIt() {
        Board board = afterTheTurn(table().with(ANN, Zone.BATTLEFIELD, "Mountain")
                .with(ANN, Zone.HAND, "Big Spark")
                .with(BEN, Zone.BATTLEFIELD, "Island")
                .with(BEN, Zone.HAND, "Denial")
                .start());

        assertThat(board.player(BEN).life()).isEqualTo(20);
        assertThat(names(board, Zone.GRAVEYARD, BEN)).containsExactly("Denial");
    }

    @Test
    void attacksOnlyWithWhatIsSafe() {
        Board board = afterTheTurn(table().with(ANN, Zone.BATTLEFIELD, "Grizzly Bears", "Craw Wurm")
                .with(BEN, Zone.BATTLEFIELD, "Hill Giant")
                .start());

        assertThat(board.player(BEN).life()).isEqualTo(14);
        assertThat(board.in(Zone.GRAVEYARD)).isEmpty();
    }

    @Test
    void blocksToStayAlive() {
        Board board = afterTheTurn(withBenAt(
                6, table().with(ANN, Zone.BATTLEFIELD, "Craw Wurm").with(BEN, Zone.BATTLEFIELD, "Raging Goblin")));

        assertThat(board.player(BEN).life()).isEqualTo(6);
        assertThat(names(board, Zone.GRAVEYARD, BEN)).containsExactly("Raging Goblin");
    }

    @Test
    void savesItsCreatureInResponse() {
        Board board = afterTheTurn(table().with(ANN, Zone.BATTLEFIELD, "Mountain")
                .with(ANN, Zone.HAND, "Spark")
                .with(BEN, Zone.BATTLEFIELD, "Forest", "Raging Goblin", "Hill Giant")
                .with(BEN, Zone.HAND, "Surge")
                .start());

        assertThat(names(board, Zone.GRAVEYARD, BEN)).containsExactly("Surge");
    }

    @Test
    void makesManaOnlyToSpendIt() {
        Tables rite = table().with(ANN, Zone.BATTLEFIELD, "Mountain").with(ANN, Zone.HAND, "Rite");

        assertThat(names(afterTheTurn(rite.start()), Zone.HAND, ANN)).containsExactly("Rite");
        assertThat(names(afterTheTurn(rite.with(ANN, Zone.HAND, "Gray Ogre").start()), Zone.BATTLEFIELD, ANN))
                .contains("Gray Ogre");
    }

    @Test
    void takesOnOnlyADebtThatItCanPay() {
        Tables loan = table().with(ANN, Zone.HAND, "Loan").with(ANN, Zone.BATTLEFIELD, "Island", "Island");

        assertThat(names(afterTheTurn(loan.start()), Zone.HAND, ANN)).containsExactly("Loan");
        loan.with(ANN, Zone.BATTLEFIELD, "Island", "Island", "Island");
        assertThat(names(afterTheTurn(loan.start()), Zone.GRAVEYARD, ANN)).containsExactly("Loan");
    }

    @Test
    void stopsDoingWhatGainsForEver() {
        Board board = afterTheTurn(withBenAt(5, table().with(BEN, Zone.BATTLEFIELD, "Fountain")));

        assertThat(board.player(BEN).life()).isBetween(6, 65);
    }

    @Test
    void keepsOnlyHandsWithLandsAndSpells() {
        Position.Deck deck = ENGINE.deck("Ann", "24 Forest\n36 Grizzly Bears");
        Set<Boolean> seen = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            try (Game game = ENGINE.start(Position.fromDecks(List.of(deck, deck), ANN, seed))) {
                long lands = game.board().in(Zone.HAND, ANN).stream()
                        .filter(GameObject::land)
                        .count();
                boolean kept = Agent.sensible(seed).answer(game.decision()).equals(Answer.pick(0));
                assertThat(kept).as("%d lands", lands).isEqualTo(lands >= 2 && lands <= 5);
                seen.add(kept);
            }
        }
        assertThat(seen).hasSize(2);
    }
}
