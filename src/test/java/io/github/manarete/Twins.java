package io.github.manarete;

import static io.github.manarete.Tables.asked;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.CoinFlipped;
import io.github.manarete.fact.event.DieRolled;
import io.github.manarete.fact.event.Look;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.Reveal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays a random game beside a twin that differs in what one player cannot know: the unseen cards, chance, and what the
 * others choose in secret. Until the rules show that player a difference, the two must look the same. What the rules
 * show is worked out here from the whole game, without the engine's record of who has seen what.
 */
final class Twins implements AutoCloseable {
    private final Game game;
    private final int viewer;
    private final Random random;
    private final List<Event> heard = new ArrayList<>();
    private final List<Event> heardInTwin = new ArrayList<>();
    private final List<String> log = new ArrayList<>();
    /** The card of each permanent that has been face up, by its id. */
    private final Map<Integer, Card> faces = new HashMap<>();

    private Game twin;
    private int compared;

    Twins(Game game, int viewer, long seed) {
        this.game = game;
        this.viewer = viewer;
        this.random = new Random(seed);
        game.onEvent(viewer, heard::add);
        twin = fork();
    }

    /** Returns at how many questions games that really differed were compared. */
    int play(int answers) {
        for (int count = 0; count < answers && !game.isOver(); count++) {
            Question question = asked(game);
            Answer answer = game.legalAnswers().random(random.nextLong());
            Optional<Answer> same = counterpart(question, answer);
            log.add(question.player() + " " + question.source() + " " + question.prompt() + ": " + answer);
            game.board().in(Zone.BATTLEFIELD).stream()
                    .filter(permanent -> !permanent.faceDown())
                    .forEach(permanent -> faces.put(permanent.id(), permanent.card()));
            List<String> before = shown(game);
            heard.clear();
            heardInTwin.clear();
            game.answer(answer);
            same.ifPresent(twin::answer);
            if (same.isPresent()
                    && (shown(game).equals(shown(twin))
                            || pausedInSecret(game, before)
                            || pausedInSecret(twin, before))) {
                compare();
                // Most forks are taken at priority, and the rare questions are the hard ones.
                if (!game.isOver() && asked(game).kind() != Question.Kind.PRIORITY) {
                    fork().close();
                }
            } else {
                twin.close();
                twin = fork();
            }
        }
        return compared;
    }

    /** Whether another player is asked during a resolution that has shown nothing, so the other game must ask too. */
    private boolean pausedInSecret(Game where, List<String> before) {
        return where.question()
                        .filter(question ->
                                question.player() != viewer && question.source().spell() && !question.announcing())
                        .isPresent()
                && shown(where).equals(before);
    }

    private Game fork() {
        Game fork = game.forkFor(viewer, random.nextLong());
        assertSame("the view of a fork", game.viewOf(viewer), fork.viewOf(viewer));
        assertThat(fork.board().in(Zone.BATTLEFIELD))
                .as("the permanents of a fork")
                .allMatch(permanent -> permanent.card().equals(faces.getOrDefault(permanent.id(), permanent.card())));
        fork.onEvent(viewer, heardInTwin::add);
        return fork;
    }

    private void compare() {
        assertSame("the view", game.viewOf(viewer), twin.viewOf(viewer));
        assertSame("the events", heard, heardInTwin);
        if (!game.isOver()
                && asked(game).player() == viewer
                && asked(game).kind() == Question.Kind.PRIORITY
                && random.nextInt(8) == 0) {
            assertSame(
                    "the actions",
                    game.legalAnswers().actions(),
                    twin.legalAnswers().actions());
            assertSame("the refusals", refusals(game), refusals(twin));
        }
        compared += game.digest().equals(twin.digest()) ? 0 : 1;
    }

    /** A view is far too long to print whole. */
    private void assertSame(String what, Object real, Object other) {
        if (!real.equals(other)) {
            String one = real.toString();
            String two = other.toString();
            int at = Math.max(0, Arrays.mismatch(one.toCharArray(), two.toCharArray()));
            assertThat(around(two, at))
                    .as("%s for %d after %s", what, viewer, log.subList(Math.max(0, log.size() - 6), log.size()))
                    .isEqualTo(around(one, at));
            assertThat(other)
                    .as("%s for %d after %s", what, viewer, log.subList(Math.max(0, log.size() - 6), log.size()))
                    .isEqualTo(real);
        }
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - 200), Math.min(text.length(), at + 200));
    }

    /** What the viewer is told on trying the ids that the others' hidden cards really have. */
    private List<String> refusals(Game where) {
        List<String> told = new ArrayList<>();
        for (GameObject card : game.board().all(GameObject.class)) {
            if (card.controller() != viewer && (card.zone() == Zone.HAND || card.faceDown())) {
                for (Action action : List.of(
                        new Action.Cast(card.id(), 0),
                        new Action.Cast(card.id(), 1),
                        new Action.PlayLand(card.id(), 0),
                        new Action.Activate(card.id(), 0))) {
                    try {
                        where.answer(action);
                        where.undo();
                    } catch (RefusedAnswerException e) {
                        told.add(e.getMessage());
                    }
                }
            }
        }
        return told;
    }

    /** The answer in the twin that looks the same to the viewer, if there is one. */
    private Optional<Answer> counterpart(Question question, Answer answer) {
        Question other = asked(twin);
        Answer same = answer;
        if (other.kind() != question.kind()) {
            return Optional.empty();
        }
        if (question.player() != viewer && answer instanceof Answer.Picks picks) {
            List<Integer> places = new ArrayList<>(
                    IntStream.range(0, other.options().size()).boxed().toList());
            Collections.shuffle(places, random);
            List<String> offered = other.options().stream().map(Twins::label).toList();
            same = new Answer.Picks(
                    secret(question)
                            ? places.stream().limit(picks.places().size()).toList()
                            : offered.equals(question.options().stream()
                                            .map(Twins::label)
                                            .toList())
                                    ? picks.places()
                                    : picks.places().stream()
                                            .map(place -> offered.indexOf(
                                                    label(question.options().get(place))))
                                            .toList());
            if (((Answer.Picks) same).places().size() != picks.places().size()) {
                return Optional.empty();
            }
        }
        return Optional.of(same).filter(twin.legalAnswers()::contains);
    }

    private static String label(Option option) {
        return option instanceof Option.Thing thing ? "#" + thing.entity().id() : option.toString();
    }

    /** An order in a library is never shown (401.4), nor is a choice among cards that were not revealed. */
    private boolean secret(Question question) {
        List<Integer> revealed = new ArrayList<>();
        for (Event event : game.board().thisTurn()) {
            if (event instanceof Reveal) {
                revealed.add(event.object().id());
            }
        }
        List<GameObject> cards = offered(question).toList();
        return question.kind() == Question.Kind.CARD_ORDER
                || (question.kind() == Question.Kind.CHOOSE
                        && !cards.isEmpty()
                        && cards.stream().allMatch(card -> hidden(card) && !revealed.contains(card.id())));
    }

    private static Stream<GameObject> offered(Question question) {
        return question.options().stream()
                .flatMap(option -> option instanceof Option.Thing thing && thing.entity() instanceof GameObject card
                        ? Stream.of(card)
                        : Stream.empty());
    }

    private static boolean hidden(GameObject card) {
        return card.zone() == Zone.HAND || card.zone() == Zone.LIBRARY;
    }

    /** All the cards and chance that the rules show to the viewer now, or have shown in this turn. */
    private List<String> shown(Game where) {
        Board board = where.board();
        List<GameObject> cards = new ArrayList<>();
        List<String> chance = new ArrayList<>();
        board.all(GameObject.class).stream().filter(this::inSight).forEach(cards::add);
        board.all(StackObject.class).stream()
                .map(StackObject::source)
                .filter(source -> !source.faceDown())
                .forEach(cards::add);
        if (board.in(Zone.BATTLEFIELD).stream().anyMatch(permanent -> permanent.hasKind("OpenCards"))) {
            board.all(Library.class)
                    .forEach(library -> library.cards().stream().limit(1).forEach(cards::add));
        }
        where.question().filter(question -> question.player() == viewer).stream()
                .flatMap(Twins::offered)
                .filter(Twins::hidden)
                .forEach(cards::add);
        for (Event event : board.thisTurn()) {
            if (event instanceof Reveal || (event instanceof Look && event.player() == viewer)) {
                cards.add(event.object());
            } else if (event instanceof PutInto move
                    && (inSight(move.object())
                            || move.was().permanent()
                            || move.was().spell())) {
                cards.add(move.object());
            } else if (event instanceof CoinFlipped || event instanceof DieRolled) {
                chance.add(event.toString());
            }
        }
        return Stream.concat(
                        chance.stream(),
                        cards.stream()
                                .map(card ->
                                        card.id() + card.card().definition().name() + card.zone()))
                .toList();
    }

    private boolean inSight(GameObject card) {
        return (!hidden(card) && !card.faceDown()) || (card.controller() == viewer && card.zone() != Zone.LIBRARY);
    }

    @Override
    public void close() {
        twin.close();
        game.close();
    }
}
