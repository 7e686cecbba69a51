package io.github.manarete.internal.scenario.checking;

import io.github.manarete.internal.scenario.reading.Suite;
import io.github.manarete.internal.scenario.running.Result;
import io.github.manarete.internal.text.InputException;
import java.util.List;

/** Hears how a check goes: on one thread, and in the order of the files however many threads do the work. */
public interface CheckListener {
    /** So many scenarios are about to run. */
    default void started(int scenarios) {}

    /** A whole file could not be used. */
    default void unusable(InputException problem) {}

    /** The engine has something to say about the rules that it loaded. */
    default void noted(String notice) {}

    default void scenarioFinished(Result result) {}

    default void suiteFinished(Suite suite, List<Result> results) {}

    default void finished(Totals totals) {}
}
