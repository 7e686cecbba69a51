package io.github.manarete.internal.engine;

import io.github.manarete.fact.Fact;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/**
 * How a game is run.
 *
 * @param askAlways whether questions with only one answer, and those of chance, are asked too
 * @param stages what each batch of events goes through, in order
 */
@SavedAs("engine.Settings")
public record Settings(boolean askAlways, List<Stage> stages) implements Fact {
    public Settings {
        stages = List.copyOf(stages);
    }

    @Override
    public int id() {
        return ONLY;
    }
}
