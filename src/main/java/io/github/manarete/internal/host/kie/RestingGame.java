package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.Digest;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.host.simulation.RandomPlayer;
import io.github.manarete.internal.host.wording.WordedQuestion;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The game as the host's last call left it, for the queries that are worked out only when they are run. A query cannot
 * fire rules in its own session, so each looks at a copy of the game in another.
 */
public final class RestingGame {
    /** An answer, with its place in a list, its stable id and its text. */
    public record Listed(int order, Answer answer, String id, String text) {}

    /** A question's stable id and its text. */
    public record Wording(String id, String text) {}

    /** Lends out a copy of a game. */
    interface Copies {
        <T> T with(Snapshot snapshot, Function<GameControls, T> work);
    }

    private final Snapshot snapshot;
    private final Copies copies;

    RestingGame(Snapshot snapshot, Copies copies) {
        this.snapshot = snapshot;
        this.copies = copies;
    }

    public List<Listed> actions() {
        return asked(game -> listed(game, new Choices(game).actions(false)));
    }

    /** In a host's own game, as if the player had priority. */
    public List<Listed> actionsOf(int id) {
        Question question = snapshot.question();
        if (question != null) {
            return question.player() == id ? actions() : List.of();
        }
        Player player = snapshot.state().find(Player.class, id);
        if (player == null
                || player.lost()
                || !snapshot.state().all(GameOver.class).isEmpty()) {
            return List.of();
        }
        return copies.with(snapshot, game -> {
            OwnGame.NEW.givePriority(game, id);
            return listed(
                    game,
                    new Choices(game)
                            .actions(false).stream()
                                    .filter(action ->
                                            OwnGame.actor(game, action).orElse(0) == id)
                                    .toList());
        });
    }

    public List<Listed> answers(int most) {
        return most <= 0
                ? List.of()
                : asked(game -> {
                    List<Answer> found = new Choices(game).list(most);
                    return listed(game, found.isEmpty() ? List.of(RandomPlayer.answer(game, 0)) : found);
                });
    }

    public List<Listed> random(Number seed) {
        return asked(game -> listed(game, List.of(RandomPlayer.answer(game, seed.longValue()))));
    }

    /** The answer if it is legal, and otherwise nothing. */
    public List<Listed> ifLegal(Answer answer) {
        return asked(game -> new Choices(game).legal(answer) ? listed(game, List.of(answer)) : List.of());
    }

    public List<Integer> picksAfter(Answer picked) {
        return picked instanceof Answer.Picks picks
                ? asked(game -> new Choices(game).after(picks.places()).more())
                : List.of();
    }

    public List<Wording> wording() {
        return asked(game -> {
            WordedQuestion worded = worded(game);
            return List.of(new Wording(worded.ids().question(), worded.text()));
        });
    }

    public List<String> digest() {
        return snapshot.state().all(Player.class).isEmpty() ? List.of() : List.of(copies.with(snapshot, Digest::of));
    }

    /** Nothing while the game goes on, and 0 after a draw. */
    public List<Integer> winner() {
        return snapshot.state().all(GameOver.class).stream()
                .map(GameOver::winner)
                .toList();
    }

    private <T> List<T> asked(Function<GameControls, List<T>> work) {
        return snapshot.question() == null ? List.of() : copies.with(snapshot, work);
    }

    private static List<Listed> listed(GameControls game, List<? extends Answer> answers) {
        WordedQuestion worded = worded(game);
        return IntStream.range(0, answers.size())
                .mapToObj(place -> {
                    Answer answer = answers.get(place);
                    return new Listed(place, answer, worded.ids().of(answer), worded.text(answer));
                })
                .toList();
    }

    private static WordedQuestion worded(GameControls game) {
        return new WordedQuestion(game, Objects.requireNonNull(game.question()));
    }
}
