package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Random;
import java.util.SplittableRandom;

/** The seed of the game's next piece of chance. */
@SavedAs("engine.Chance")
public record Chance(long seed) implements Fact {
    @Override
    public int id() {
        return ONLY;
    }

    /** A generator for one shuffle, flip or roll. Both algorithms are fixed, so a seed replays on any machine. */
    public static Random next(BoardEditor game) {
        SplittableRandom mixer =
                new SplittableRandom(game.get(Chance.class, ONLY).seed());
        game.put(new Chance(mixer.nextLong()));
        return new Random(mixer.nextLong());
    }
}
