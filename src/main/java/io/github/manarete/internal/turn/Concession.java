package io.github.manarete.internal.turn;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.engine.Batch;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.IllegalAnswerException;
import io.github.manarete.internal.engine.Progress;
import io.github.manarete.internal.engine.Resolving;
import io.github.manarete.internal.engine.Snapshot;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.state.Chain;
import java.util.List;

/** A player concedes, in the middle of whatever is going on (104.3a). */
@SavedAs("turn.Concession")
public record Concession(int player) implements Task {
    /** A player has conceded. Rules of the {@code turn} group say what that means. */
    public record Made(int player) {}

    @Override
    public void run(Driver driver) {
        Made made = new Made(player);
        driver.push(
                Batch.inevitable(driver.consult(AgendaGroup.TURN, List.of(made)).values(made, Event.class)));
    }

    static List<Refusal> refusals(Board board, int player) {
        Player conceding = board.find(Player.class, player);
        return conceding == null || conceding.lost()
                ? List.of(Refusal.of("104.3a", "no player in the game has the id " + player))
                : List.of();
    }

    /**
     * Has the player concede and plays on. What was being asked is asked anew, if it still must be. If that fails, the
     * game is as it was.
     */
    public static void make(Driver driver, int player) {
        Question question = driver.question();
        if (question == null) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
        IllegalAnswerException.refuse(refusals(driver, player));
        if (question.kind() == Question.Kind.PRIORITY) {
            driver.answer(new Action.Concede(player));
            return;
        }
        Snapshot before = driver.snapshot();
        List<Task> tasks = before.progress().tasks().toList();
        int announcer = announcer(tasks);
        List<Answer> answers = List.of();
        if (announcer != 0 && announcer != player && driver.players().size() > 2) {
            // Another player's spell must not be left half cast with no legal way on, so that is finished first.
            answers = before.progress().answers();
            tasks.add(afterAnnouncing(tasks), new Concession(player));
        } else {
            abandonAnnouncements(tasks, player);
            tasks.add(0, new Concession(player));
        }
        Progress progress = new Progress(
                Chain.of(tasks),
                answers,
                before.progress().plan(),
                before.progress().nextId());
        driver.restore(new Snapshot(before.state(), progress, null, before.layers()));
        try {
            driver.run();
        } catch (RuntimeException e) {
            driver.restore(before);
            throw e;
        }
    }

    private static int afterAnnouncing(List<Task> tasks) {
        int place = tasks.size();
        while (place > 0 && !(tasks.get(place - 1) instanceof Resolving frame && frame.announcing())) {
            place--;
        }
        return place;
    }

    private static int announcer(List<Task> tasks) {
        int end = afterAnnouncing(tasks);
        return end == 0 ? 0 : ((Resolving) tasks.get(end - 1)).context().controller();
    }

    /** What the player was putting on the stack is dropped; what has begun to resolve goes on (608.2m). */
    private static void abandonAnnouncements(List<Task> tasks, int player) {
        boolean stackingTriggers = tasks.stream().anyMatch(Priority.AfterTriggers.class::isInstance);
        tasks.replaceAll(task -> task instanceof Resolving frame
                        && frame.context().controller() == player
                        && (frame.announcing() || stackingTriggers)
                ? Resolving.of(frame.context())
                : task);
    }
}
