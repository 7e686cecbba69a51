package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of an effect that may look at nothing that layers 6 and 7 change: no abilities, power or toughness. To lack
 * this interface only costs time.
 */
public interface EarlyLayers {
    /** Whether that is so of this one and of all its parts. */
    default boolean onlyEarlyLayers() {
        return true;
    }

    /** Whether a selector, filter, amount, condition or modification looks at no later layer. */
    static boolean suffice(@Nullable Object part) {
        return part instanceof EarlyLayers known
                ? known.onlyEarlyLayers()
                : part == null || part instanceof Amount.Fixed || part instanceof Condition.Always;
    }

    static boolean sufficeForAll(List<?> parts) {
        for (int place = 0; place < parts.size(); place++) {
            if (!suffice(parts.get(place))) {
                return false;
            }
        }
        return true;
    }
}
