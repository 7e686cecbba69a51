package io.github.manarete.internal.suite.checking;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.util.List;

/** Hears how a check goes: on one thread, and in the order of the files however many threads do the work. */
public interface CheckListener {
    /** So many scenarios are about to run. */
    default void started(int scenarios) {}

    /** A whole file could not be used. */
    default void unusable(InputException problem) {}

    /** The engine has something to say about the rules that it loaded. */
    default void noted(String notice) {}

    default void scenarioFinished(ScenarioResult result) {}

    default void suiteFinished(Suite suite, List<ScenarioResult> results) {}

    default void finished(ResultCounts totals) {}
}
