package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * How a game is run.
 *
 * @param askAlways whether questions with only one answer, and those of chance, are asked too
 * @param stages what each batch of events goes through, in order
 * @param discreet whether a question with only one answer is asked where that is a secret. A game saved by 0.1.0 is not
 *     until its task in hand is done, so that the answers that it holds meet the questions that they were given to.
 */
@SavedAs("engine.Settings")
public record Settings(boolean askAlways, List<Stage> stages, boolean discreet) implements Fact {
    public Settings {
        stages = List.copyOf(stages);
    }

    static void makeDiscreet(BoardEditor game) {
        Settings settings = game.get(Settings.class, ONLY);
        if (!settings.discreet) {
            game.put(new Settings(settings.askAlways, settings.stages, true));
        }
    }

    @Override
    public int id() {
        return ONLY;
    }
}
