package io.github.manarete.fact;

import java.util.List;

/** Says which objects or players are meant. Make these with {@code Selectors}. */
public interface Selector {
    /** Those meant now. An object that has left its zone may be among them, as it was last known. */
    List<Entity> select(Scope scope);

    /** Whether this one is meant. It may be a snapshot, and is then judged as it was. */
    default boolean includes(Entity entity, Scope scope) {
        for (Entity selected : select(scope)) {
            if (selected.id() == entity.id()) {
                return true;
            }
        }
        return false;
    }
}
