package io.github.manarete.fact;

/** A description that an object or player may fit. Make these with {@code Filters}. */
public interface Filter {
    /** Whether the object or player fits, as this spell or ability sees it. */
    boolean test(Entity entity, Scope scope);
}
