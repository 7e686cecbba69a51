package io.github.manarete.internal.game.engine;

/**
 * All that a {@link Task} may do to its game, which is not to answer for a player, play on or go back. Code that needs
 * only one of these roles takes that one.
 */
public interface TaskContext extends BoardEditor, Imagination, Questioner, Scheduler {
    Observer observer();

    /** The game has made progress, so the count of firings that stops an endless one starts again. */
    void forgetFirings();
}
