package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Adds to, reads and changes the tasks that a game has still to do. */
public interface Scheduler extends Board {
    /** Has these tasks run next, in this order, ahead of any pushed before. */
    void push(Task... next);

    void push(List<? extends Task> next);

    /** For consequences: has these run as soon as the present task is done, in the order of the calls. */
    void later(Task... next);

    /** As {@link #later}, but before the tasks that it has been given. */
    void soon(List<Task> next);

    /** Has a task run as soon as the first waiting task of a class, which must exist, is done. */
    void pushBelow(Class<? extends Task> type, Task next);

    /** Drops the waiting tasks that pass the test. */
    void drop(Predicate<Task> unwanted);

    /** The first waiting task of a class. */
    <T extends Task> Optional<T> nearest(Class<T> type);

    /** Changes the first waiting task of a class, which must exist. */
    <T extends Task> void amend(Class<T> type, UnaryOperator<T> change);
}
