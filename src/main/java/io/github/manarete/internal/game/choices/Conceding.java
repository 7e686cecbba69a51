package io.github.manarete.internal.game.choices;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Reversal;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.turn.Concession;
import io.github.manarete.internal.model.state.Chain;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A player leaves the game at once, whatever is being asked and of whom (104.3a). */
public final class Conceding {
    private final GameControls game;
    private final int player;
    private final Snapshot before;
    private final List<Task> tasks;

    private Conceding(GameControls game, int player) {
        this.game = game;
        this.player = player;
        this.before = game.snapshot();
        this.tasks = before.progress().tasks().toList();
    }

    /**
     * Has the player concede and plays on. What was being asked is asked anew, if it still must be. If that fails, the
     * game is as it was.
     */
    public static void concede(GameControls game, int player) {
        Question question = game.question();
        if (question == null) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
        IllegalAnswerException.refuse(Concession.refusals(game, player));
        if (question.kind() == Question.Kind.PRIORITY) {
            game.answer(new Action.Concede(player));
        } else {
            new Conceding(game, player).run();
        }
    }

    private void run() {
        try {
            play(othersActionCannotGoOn() ? reversed() : atOnce());
        } catch (RuntimeException e) {
            game.restore(before);
            throw e;
        }
    }

    private void play(Snapshot start) {
        game.restore(start);
        game.run();
    }

    private boolean othersActionCannotGoOn() {
        List<Resolving> frames = announcements().toList();
        if (frames.isEmpty()
                || frames.get(frames.size() - 1).context().controller() == player
                || game.players().size() <= 2) {
            return false;
        }
        return frames.stream().anyMatch(frame -> frame.context().source().owner() == player)
                || new Completion(game).ofStep(() -> play(atOnce())) != Completion.Outcome.COMPLETES;
    }

    private Stream<Resolving> announcements() {
        return tasks.stream()
                .filter(Resolving.class::isInstance)
                .map(Resolving.class::cast)
                .filter(Resolving::announcing);
    }

    /** What the player was putting on the stack is dropped; what has begun to resolve goes on (608.2m). */
    private Snapshot atOnce() {
        boolean stackingTriggers = Concession.stackingTriggers(tasks);
        List<Task> next = new ArrayList<>(List.of(new Concession(player)));
        for (Task task : tasks) {
            next.add(
                    task instanceof Resolving frame
                                    && frame.context().controller() == player
                                    && (frame.announcing() || stackingTriggers)
                            ? Resolving.of(frame.context())
                            : task);
        }
        return snapshot(before.state(), next, List.of(), before.progress().plan());
    }

    /** The game goes back to before the action (733.1), and all who have conceded since then leave it. */
    private Snapshot reversed() {
        for (int place = 0; place < tasks.size(); place++) {
            if (tasks.get(place) instanceof Reversal reversal) {
                State state = reversal.before(game);
                List<Task> next = new ArrayList<>();
                state.all(Player.class).stream()
                        .filter(each -> !each.lost() && game.player(each.id()).lost())
                        .forEach(each -> next.add(new Concession(each.id())));
                next.add(new Concession(player));
                next.addAll(tasks.subList(place + 1, tasks.size()));
                return snapshot(state, next, List.of(), Chain.empty());
            }
        }
        // A game saved by 0.1.0 has nothing to go back to, so the action is finished first.
        List<Task> next = new ArrayList<>(tasks);
        next.add(announcements().mapToInt(tasks::lastIndexOf).max().orElseThrow() + 1, new Concession(player));
        return snapshot(
                before.state(),
                next,
                before.progress().answers(),
                before.progress().plan());
    }

    private Snapshot snapshot(State state, List<Task> next, List<Answer> answers, Chain<Progress.Planned> plan) {
        return new Snapshot(
                state,
                new Progress(Chain.of(next), answers, plan, before.progress().nextId()),
                null,
                before.layers());
    }
}
