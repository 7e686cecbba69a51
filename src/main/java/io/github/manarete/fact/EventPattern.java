package io.github.manarete.fact;

/** A description that an event may fit. Make these with {@code Events}. */
public interface EventPattern {
    /** The {@link Event#kind()} of the events that can fit. */
    String kind();

    boolean matches(Event event, Scope scope);
}
