package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.ENGINE;
import static io.github.manarete.Tables.asked;
import static io.github.manarete.Tables.object;
import static io.github.manarete.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Chance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayerViewTest {
    private static final List<String> SECRETS = List.of(
            "Craw Wurm",
            "Wrath of God",
            "Island",
            "Thragtusk",
            "Cloudshift",
            "Ornithopter",
            "Bala Ged Recovery",
            "Tranquil Thicket");

    /** Ann's hand, her next two draws and all that is public are fixed; the rest comes from the seed. */
    private static Game withSecrets(long seed) {
        Random random = new Random(seed);
        Supplier<String> secret = () -> SECRETS.get(random.nextInt(SECRETS.size()));
        return table().with(ANN, Zone.BATTLEFIELD, "Mountain", "Mountain", "Forest", "Hill Giant")
                .with(ANN, Zone.HAND, "Shock", "Gray Ogre", "Mountain")
                .with(ANN, Zone.LIBRARY, "Lava Spike", "Forest", secret.get(), secret.get())
                .with(BEN, Zone.BATTLEFIELD, "Soul Warden", "Plains")
                .faceDown(BEN, Zone.BATTLEFIELD, secret.get())
                .faceDown(BEN, Zone.EXILE, secret.get())
                .with(BEN, Zone.HAND, secret.get(), secret.get())
                .with(BEN, Zone.LIBRARY, secret.get(), secret.get(), secret.get())
                .start();
    }

    @ParameterizedTest
    @MethodSource("io.github.manarete.CopiesTest#seeds")
    void gamesThatDifferOnlyInHiddenCardsGiveEqualViewsAndEvents(long seed) {
        try (Game one = withSecrets(2 * seed);
                Game other = withSecrets(2 * seed + 1)) {
            List<Event> heardInOne = new ArrayList<>();
            List<Event> heardInOther = new ArrayList<>();
            one.onEvent(ANN, heardInOne::add);
            other.onEvent(ANN, heardInOther::add);
            assertThat(one.viewOf(BEN)).isNotEqualTo(other.viewOf(BEN));
            Random random = new Random(seed);
            // A face-down permanent that dies is no secret any more.
            while (one.board().turn().number() < 7
                    && one.board().in(Zone.BATTLEFIELD).stream().anyMatch(GameObject::faceDown)) {
                assertThat(one.viewOf(ANN)).isEqualTo(other.viewOf(ANN));
                assertThat(one.viewOf(Game.SPECTATOR)).isEqualTo(other.viewOf(Game.SPECTATOR));
                assertThat(heardInOne).isEqualTo(heardInOther);
                assertThat(one.viewOf(ANN) + " " + heardInOne).doesNotContain(SECRETS);
                Answer answer = asked(one).player() == ANN
                        ? one.legalAnswers().random(random.nextLong())
                        : one.legalAnswers().list(1).get(0);
                one.answer(answer);
                other.answer(answer);
            }
            assertThat(heardInOne).isNotEmpty();
        }
    }

    @Test
    void aPlayerSeesTheirOwnCardsAndQuestionAndCountsTheRest() {
        try (Game game = table().with(ANN, Zone.HAND, "Shock")
                .with(BEN, Zone.HAND, "Island", "Forest")
                .with(ANN, Zone.LIBRARY, "Swamp")
                .faceDown(BEN, Zone.BATTLEFIELD, "Craw Wurm")
                .start()) {
            PlayerView ann = game.viewOf(ANN);
            PlayerView ben = game.viewOf(BEN);
            assertThat(ann.board().in(Zone.HAND)).extracting(GameObject::name).containsExactly("Shock");
            assertThat(ben.board().in(Zone.HAND)).extracting(GameObject::name).containsExactly("Island", "Forest");
            assertThat(ann.handSize(BEN)).isEqualTo(2);
            assertThat(ann.board().library(ANN))
                    .extracting(GameObject::toString)
                    .containsExactly("#0");
            assertThat(ann.board()
                            .in(Zone.BATTLEFIELD)
                            .get(0)
                            .card()
                            .definition()
                            .name())
                    .isEmpty();
            assertThat(ben.board()
                            .in(Zone.BATTLEFIELD)
                            .get(0)
                            .card()
                            .definition()
                            .name())
                    .isEqualTo("Craw Wurm");
            assertThat(ann.question()).isPresent();
            assertThat(ben.question()).isEmpty();
            assertThat(ben.waitingFor()).isEqualTo(ANN);
            assertThat(ann.board().all(Chance.class)).isEmpty();
        }
    }

    @Test
    void aDrawIsToldByNameOnlyToThePlayerWhoDraws() {
        try (Game game = table().with(BEN, Zone.LIBRARY, "Craw Wurm").start()) {
            Map<Integer, List<String>> drawn = Map.of(ANN, new ArrayList<>(), BEN, new ArrayList<>());
            drawn.forEach((player, names) -> game.onEvent(player, event -> {
                if (event instanceof ZoneChange move) {
                    names.add(move.object().name());
                }
            }));
            while (game.board().in(Zone.HAND).isEmpty()) {
                game.answer(Action.PASS);
            }
            assertThat(drawn).isEqualTo(Map.of(ANN, List.of(""), BEN, List.of("Craw Wurm")));
        }
    }

    @Test
    void noIdFollowsACardThroughAShuffle() {
        // With one card over and over, only an id could tell the hand before a mulligan from the hand after it.
        List<CardDefinition> forests = Collections.nCopies(7, ENGINE.card("Forest"));
        try (Game game = ENGINE.start(Position.fromDecks(
                List.of(new Position.Deck("Ann", forests, List.of()), new Position.Deck("Ben", forests, List.of())),
                ANN,
                1))) {
            Set<Integer> before = ids(game.viewOf(ANN).board().in(Zone.HAND));
            game.answer(Answer.pick(asked(game).options().indexOf(new Option.Word("no"))));
            game.answer(Answer.pick(asked(game).options().indexOf(new Option.Word("yes"))));
            assertThat(ids(game.viewOf(ANN).board().in(Zone.HAND))).hasSize(7).doesNotContainAnyElementsOf(before);
        }
    }

    private static Set<Integer> ids(List<GameObject> cards) {
        return cards.stream()
                .flatMap(card -> Stream.of(card.id(), card.card().id()))
                .collect(Collectors.toSet());
    }

    @Test
    void aForkForAPlayerDealsEveryUnseenCardToEveryUnseenPlace() {
        try (Game game = table().with(ANN, Zone.HAND, "Shock")
                .with(ANN, Zone.LIBRARY, "Swamp", "Plains")
                .with(BEN, Zone.HAND, "Island")
                .with(BEN, Zone.LIBRARY, "Forest", "Craw Wurm")
                .start()) {
            Set<String> inBensHand = new HashSet<>();
            Set<String> onTop = new HashSet<>();
            for (long seed = 0; seed < 30; seed++) {
                try (Game fork = game.forkFor(ANN, seed)) {
                    assertThat(object(fork.board(), Zone.HAND, "Shock").owner()).isEqualTo(ANN);
                    inBensHand.add(fork.board().in(Zone.HAND, BEN).get(0).name());
                    onTop.add(fork.board().library(ANN).get(0).name());
                }
            }
            assertThat(inBensHand).containsExactlyInAnyOrder("Island", "Forest", "Craw Wurm");
            assertThat(onTop).containsExactlyInAnyOrder("Swamp", "Plains");
        }
    }
}
