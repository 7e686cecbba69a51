package io.github.manarete;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Games for the tests of the game API. Ann is player 1 and Ben is player 2. Cy plays only if he has a card. */
public final class Tables {
    public static final Engine ENGINE = Engine.builder().build();
    public static final int ANN = 1;
    public static final int BEN = 2;
    public static final int CY = 3;

    private final List<Position.Placement> placements = new ArrayList<>();
    private final Engine engine;

    public Tables(Engine engine) {
        this.engine = engine;
    }

    public static Tables table() {
        return new Tables(ENGINE);
    }

    public Tables with(int owner, Zone zone, String... cards) {
        Stream.of(cards).forEach(name -> placements.add(Position.Placement.of(engine.card(name), owner, zone)));
        return this;
    }

    public Tables faceDown(int owner, Zone zone, String card) {
        placements.add(new Position.Placement(
                engine.card(card), Card.Kind.CARD, false, owner, owner, zone, 0, true, null, Position.Standing.PLAIN));
        return this;
    }

    /** In Ann's first main phase of turn 3. */
    public Position position() {
        List<Position.Seat> seats = Stream.of("Ann", "Ben", "Cy")
                .limit(placements.stream().anyMatch(card -> card.owner() == CY) ? 3 : 2)
                .map(name -> new Position.Seat(name, 20, Mana.NONE, Map.of(), 0))
                .toList();
        return new Position(seats, Turn.of(3, ANN, Step.MAIN1), 7, placements, List.of());
    }

    public Game start() {
        return engine.start(position());
    }

    /** A game of two to four random decks, after so many random answers. */
    public static Game randomGame(long seed, int answers) {
        Game game = ENGINE.start(Position.fromDecks(TestDecks.drawn(seed), 0, seed));
        play(game, seed, answers);
        return game;
    }

    /** Gives so many random answers, or fewer if the game ends, and returns the digest. */
    public static String play(Game game, long seed, int answers) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int count = 0; count < answers && !game.isOver(); count++) {
            game.answer(game.legalAnswers().random(random.nextLong()));
        }
        return game.digest();
    }

    public static GameObject object(Board board, Zone zone, String name) {
        return board.in(zone).stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static Question asked(Game game) {
        return game.question().orElseThrow();
    }

    public static Action cast(Game game, String name) {
        return new Action.Cast(object(game.board(), Zone.HAND, name).id(), 0);
    }

    /** The answer that picks the object or player of this name. */
    public static Answer pick(Game game, String name) {
        List<String> names = asked(game).options().stream()
                .map(option -> ((Option.Thing) option).entity().name())
                .toList();
        return Answer.pick(names.indexOf(name));
    }

    /** Pays, and passes until the stack is empty or something else is asked. */
    public static void resolve(Game game) {
        if (asked(game).kind() == Question.Kind.PAY) {
            game.answer(Answer.Payment.AUTOMATIC);
        }
        while (asked(game).kind() == Question.Kind.PRIORITY
                && !game.board().all(StackObject.class).isEmpty()) {
            game.answer(Action.PASS);
        }
    }
}
