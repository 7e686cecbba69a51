package io.github.manarete.internal.game.engine;

/**
 * Work that the game has still to do. A task is a record, so a game at rest is only data.
 *
 * <p>A task may {@linkplain Questioner#ask ask} at any point. If the answer is not there yet, all that the task did is
 * undone and the game rests; it is then run again from its start with the answers so far.
 */
public interface Task {
    void run(TaskContext game);
}
