package io.github.manarete.internal.cards.text.bind;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instructions that may not be carried out, within others of that kind. The root is the whole ability. */
final class Branch {
    private final @Nullable Branch parent;
    private final int began;
    private final List<Branch> excluded = new ArrayList<>();
    private final List<Branch> implied = new ArrayList<>();

    /** @param began a mark of {@link Mentions#now} */
    Branch(@Nullable Branch parent, int began) {
        this.parent = parent;
        this.began = began;
    }

    int began() {
        return began;
    }

    boolean isRoot() {
        return parent == null;
    }

    /** From now on, what happened in these others is not known in this one. */
    void exclude(List<Branch> others) {
        excluded.addAll(others);
    }

    /** Whenever this one is taken, so were these. */
    void imply(List<Branch> others) {
        implied.addAll(others);
    }

    /** Whether the other must have been taken, given that this one is. */
    boolean follows(Branch other) {
        return equals(other)
                || implied.stream().anyMatch(one -> one.isWithin(other))
                || (parent != null && parent.follows(other));
    }

    boolean isWithin(Branch outer) {
        return equals(outer) || (parent != null && parent.isWithin(outer));
    }

    /** Whether the other could have been taken, given that this one is. */
    boolean sees(Branch other) {
        return excluded.stream().noneMatch(other::isWithin) && (parent == null || parent.sees(other));
    }
}
