package io.github.manarete.fact;

/** Whether it is day or night (731). A game without this fact is neither. */
public record Daylight(boolean night) implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
