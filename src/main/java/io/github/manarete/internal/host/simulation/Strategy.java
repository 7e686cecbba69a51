package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.Answer;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.host.sensible.SensiblePlayer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The built-in ways of playing. */
public enum Strategy {
    RANDOM,
    SENSIBLE;

    /** Answers in one game. */
    @FunctionalInterface
    public interface Chooser {
        /** A legal answer to the pending question. The game is left as it was. */
        Answer answer(GameControls game);
    }

    /** @throws IllegalArgumentException if there is none of that name, in any letter case */
    public static Strategy named(String name) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.word().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no player named \"" + name + "\"; there are " + String.join(" and ", words())));
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(Strategy::word).toList();
    }

    /** Its name as users write it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Chooser chooser(long seed) {
        RandomPlayer random = new RandomPlayer(seed);
        return this == RANDOM ? random::answer : new SensiblePlayer(seed, random::answer)::answer;
    }
}
