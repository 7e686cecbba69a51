package io.github.manarete.fact;

/**
 * Whether it is day or night (731). A game without this fact is neither.
 *
 * @param night whether it is night; otherwise it is day
 */
public record Daylight(boolean night) implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
