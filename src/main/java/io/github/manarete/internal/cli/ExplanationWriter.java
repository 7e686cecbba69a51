package io.github.manarete.internal.cli;

import io.github.manarete.internal.suite.explaining.Endings;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.running.ScenarioResult;

/** Writes what {@code explain} has found, in one format. */
interface ExplanationWriter {
    void transcript(ScenarioResult result, Transcript transcript);

    void endings(Scenario scenario, Endings endings);
}
