package io.github.manarete.fact;

/** A description that an object or player may fit. Make these with {@code Filters}. */
public interface Filter {
    boolean test(Entity entity, Scope scope);
}
