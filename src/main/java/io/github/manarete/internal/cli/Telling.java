package io.github.manarete.internal.cli;

import io.github.manarete.internal.scenario.explaining.Endings;
import io.github.manarete.internal.scenario.explaining.Transcript;
import io.github.manarete.internal.scenario.model.Scenario;
import io.github.manarete.internal.scenario.running.Result;

/** Writes what {@code explain} has found, in one format. */
interface Telling {
    void transcript(Result result, Transcript transcript);

    void endings(Scenario scenario, Endings endings);
}
