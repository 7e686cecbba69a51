package io.github.manarete.fact;

/**
 * How long an effect lasts (611.2a).
 *
 * @param condition it also ends as soon as this is false (611.2b)
 * @param once whether it also ends when it has triggered or applied one time (603.7b)
 */
public record Duration(Until until, Condition condition, boolean once) {
    /** The moment at which an effect ends. */
    public enum Until {
        END_OF_COMBAT,
        END_OF_TURN,
        YOUR_NEXT_TURN,
        END_OF_YOUR_NEXT_TURN,
        END_OF_GAME
    }

    public static Duration of(Until until) {
        return new Duration(until, Condition.ALWAYS, false);
    }

    /** The same duration, but for one use only. */
    public Duration onlyOnce() {
        return new Duration(until, condition, true);
    }
}
