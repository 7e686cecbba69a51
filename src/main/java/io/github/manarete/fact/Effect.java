package io.github.manarete.fact;

import java.util.List;
import java.util.function.Predicate;

/**
 * What a spell or ability does, as immutable data. Make these with the factories in {@code effect}; do not implement
 * it.
 */
public interface Effect {
    /** Does nothing. */
    @SuppressWarnings("ClassInitializationDeadlock") // See NoEffect.
    Effect NOTHING = new NoEffect();

    /**
     * Effects carried out one after another (608.2c).
     *
     * @param parts the effects, in order
     */
    record Sequence(List<Effect> parts) implements Effect {
        public Sequence {
            parts = List.copyOf(parts);
        }
    }

    /** These effects in order, as one. */
    static Effect of(Effect... effects) {
        return effects.length == 1 ? effects[0] : new Sequence(List.of(effects));
    }

    /** The effects that this one may carry out as it resolves. */
    default List<Effect> parts() {
        return List.of();
    }

    /** Whether it could add mana as it resolves (605.1a). */
    default boolean addsMana() {
        return any(parts(), Effect::addsMana);
    }

    /** Whether it has a word "target" (115.1). */
    default boolean targets() {
        return any(parts(), Effect::targets);
    }

    /** Whether it moves a card to or from a library (605.1a). */
    default boolean usesLibrary() {
        return any(parts(), Effect::usesLibrary);
    }

    private static boolean any(List<Effect> effects, Predicate<Effect> test) {
        for (Effect effect : effects) {
            if (test.test(effect)) {
                return true;
            }
        }
        return false;
    }
}
