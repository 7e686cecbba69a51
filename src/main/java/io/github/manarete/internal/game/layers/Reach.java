package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import java.util.List;

/** What some selectors tell of the objects that they could include, so that the layers need not try the others. */
public final class Reach {
    /** It includes only objects in this zone. */
    public interface InOneZone {
        Zone zone();

        /** What can be told from the object alone. */
        boolean mayInclude(GameObject object);
    }

    /** It includes only the source of its ability. */
    public interface OfSource extends Listed {}

    /** It includes only what has one of these ids. */
    public interface Listed {
        List<Integer> ids(Scope scope);
    }

    /** It includes only what another selector does. */
    public interface Within {
        Selector selector();
    }

    private Reach() {}

    /** False only if the selector does not include the object, for an ability of this source; 0 is any source. */
    public static boolean mayInclude(Selector selector, GameObject object, int source) {
        Selector widest = widest(selector);
        return widest instanceof InOneZone one
                ? one.mayInclude(object)
                : !(widest instanceof OfSource) || object.id() == source || object.id() == 0 || source == 0;
    }

    /** The selector whose reach is that of this one. */
    public static Selector widest(Selector selector) {
        return selector instanceof Within within ? widest(within.selector()) : selector;
    }
}
