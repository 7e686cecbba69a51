package io.github.manarete.fact;

/** Something that is true or false of the game. Make these with {@code Conditions}. */
public interface Condition {
    Condition ALWAYS = new Always();

    boolean holds(Scope scope);

    /** No condition. */
    record Always() implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return true;
        }
    }
}
