package io.github.manarete;

import static io.github.manarete.Tables.ANN;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A short game that can be taken up at any of its questions. Its moves are Ann's and name what is picked, so they
 * depend on neither the number nor the order of the questions. It uses only the API, so a release can run it.
 */
final class Story {
    private static final int MOST_ANSWERS = 500;

    private final String name;
    private final Tables table;
    private final List<Move> moves = new ArrayList<>();

    /** Once the game is ready for it, a move is made. It gives an action, or null if it has only looked. */
    private record Move(Predicate<Game> ready, Function<Game, Action> action, List<String> picks) {}

    Story(String name, Engine engine) {
        this.name = name;
        this.table = new Tables(engine);
        for (int player : List.of(ANN, Tables.BEN)) {
            with(
                    player,
                    Zone.BATTLEFIELD,
                    Stream.generate(() -> "Wastes").limit(player == ANN ? 9 : 1).toArray(String[]::new));
        }
    }

    Story with(int owner, Zone zone, String... cards) {
        table.with(owner, zone, cards);
        return this;
    }

    /** Casts it once the stack is empty. A pick is a name, a word, {@code mode 2} or a number. */
    Story cast(String card, String... picks) {
        return cast(Story::idle, card, picks);
    }

    /** Casts it as soon as Ann has priority. */
    Story respond(String card, String... picks) {
        return cast(game -> Tables.asked(game).player() == ANN, card, picks);
    }

    /** Activates an ability of a line of Ann's card, which may be face down. */
    Story activate(String card, int line, String... picks) {
        moves.add(new Move(
                Story::idle,
                game -> activations(game, card, line).stream().findFirst().orElseThrow(),
                List.of(picks)));
        return this;
    }

    Story until(int turn, Step step) {
        Predicate<Game> reached = game ->
                game.board().turn().number() == turn && game.board().turn().step() == step;
        moves.add(new Move(reached.and(Story::idle), game -> null, List.of()));
        return this;
    }

    Story expect(Consumer<Game> check) {
        moves.add(new Move(
                Story::idle,
                game -> {
                    check.accept(game);
                    return null;
                },
                List.of()));
        return this;
    }

    Game start() {
        return table.start();
    }

    /** Finishes a game in which so many moves are made. Before each answer it tells how many are made by then. */
    void playOn(Game game, int alreadyMade, IntConsumer atEachQuestion) {
        int made = alreadyMade;
        for (int count = 0; made < moves.size(); count++) {
            if (count > MOST_ANSWERS) {
                throw new AssertionError("the game never became ready for move " + (made + 1));
            }
            Question question = Tables.asked(game);
            boolean priority = question.kind() == Question.Kind.PRIORITY;
            Answer answer;
            if (priority && moves.get(made).ready().test(game)) {
                answer = moves.get(made).action().apply(game);
                if (answer != null) {
                    atEachQuestion.accept(made);
                }
                made++;
            } else {
                atEachQuestion.accept(made);
                answer = priority
                        ? Action.PASS
                        : answer(question, moves.get(made - 1).picks());
            }
            if (answer != null) {
                game.answer(answer);
            }
        }
    }

    /** The legal activations of a line of a card. An action that turns a card face up belongs to no line, 0. */
    static List<Action> activations(Game game, String card, int line) {
        return game.legalAnswers().actions().stream()
                .filter(action -> {
                    if (!(action instanceof Action.Activate activate)) {
                        return false;
                    }
                    GameObject object = game.board().object(activate.object());
                    List<AbilityDefinition> abilities = object.abilities();
                    return label(object).equals(card)
                            && (line == 0
                                    || abilities.get(activate.ability()).key().equals(card + "/" + line));
                })
                .toList();
    }

    private Story cast(Predicate<Game> ready, String card, String... picks) {
        Function<Board, GameObject> find =
                board -> Stream.concat(board.in(Zone.HAND).stream(), board.in(Zone.EXILE).stream())
                        .filter(object -> label(object).equals(card))
                        .findFirst()
                        .orElseThrow();
        moves.add(
                new Move(ready, game -> new Action.Cast(find.apply(game.board()).id(), 0), List.of(picks)));
        return this;
    }

    private static boolean idle(Game game) {
        return Tables.asked(game).player() == ANN
                && game.board().all(StackObject.class).isEmpty();
    }

    private static Answer answer(Question question, List<String> picks) {
        List<String> labels = question.options().stream().map(Story::label).toList();
        List<Integer> wanted = picks.stream()
                .filter(labels::contains)
                .map(labels::indexOf)
                .limit(question.max())
                .toList();
        return switch (question.kind().shape()) {
            case PAYMENT -> Answer.Payment.AUTOMATIC;
            case NUMBER ->
                new Answer.Quantity(picks.stream()
                        .filter(pick -> pick.matches("\\d+"))
                        .map(Integer::valueOf)
                        .findFirst()
                        .orElse(question.min()));
            default ->
                new Answer.Picks(Stream.concat(
                                wanted.stream(),
                                IntStream.range(0, labels.size()).boxed())
                        .distinct()
                        .limit(Math.max(question.min(), wanted.size()))
                        .toList());
        };
    }

    private static String label(Option option) {
        if (option instanceof Option.Thing thing) {
            return thing.entity() instanceof GameObject object
                    ? label(object)
                    : thing.entity().name();
        }
        if (option instanceof Option.OfAbility ability) {
            return label(ability.source());
        }
        if (option instanceof Option.Mode mode) {
            return "mode " + mode.number();
        }
        return option instanceof Option.Word word ? word.word() : "";
    }

    /** The name on the card itself, be it face down or a copy of another. */
    static String label(GameObject object) {
        return object.card().definition().name();
    }

    @Override
    public String toString() {
        return name;
    }
}
