package io.github.manarete.fact;

/** Something that is true or false of the game. Make these with {@code Conditions}. */
public interface Condition {
    /** The condition that is always true. */
    Condition ALWAYS = new Always();

    /** Whether it is true now, for this spell or ability. */
    boolean holds(Scope scope);

    /** No condition. */
    record Always() implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return true;
        }
    }
}
