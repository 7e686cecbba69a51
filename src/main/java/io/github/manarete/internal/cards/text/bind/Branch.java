package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Instructions that may not be carried out, within others of that kind. The root is the whole ability. */
final class Branch {
    private final @Nullable Branch parent;
    private final int began;
    private final List<Branch> excluded = new ArrayList<>();
    private final List<Branch> implied = new ArrayList<>();

    /** Gives the condition that it was taken, if a fork tells. */
    @Nullable
    Supplier<Condition> taken;

    /** The instructions that it is part of, in which that condition can be tested. */
    Script.@Nullable Block block;

    private boolean continuing;

    /** @param began a mark of {@link Mentions#now} */
    Branch(@Nullable Branch parent, int began) {
        this.parent = parent;
        this.began = began;
    }

    /** For a sentence that depends on an earlier branch, and has no condition of its own. */
    Branch continued() {
        Branch next = new Branch(this, began);
        next.continuing = true;
        return next;
    }

    int began() {
        return began;
    }

    boolean isRoot() {
        return parent == null || (continuing && parent.isRoot());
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
                || (!implied.isEmpty() && implied.stream().anyMatch(one -> one.isWithin(other)))
                || (parent != null && parent.follows(other));
    }

    boolean isWithin(Branch outer) {
        return equals(outer) || (parent != null && parent.isWithin(outer));
    }

    /** Whether the other could have been taken, given that this one is. */
    boolean sees(Branch other) {
        for (Branch one : excluded) {
            if (other.isWithin(one)) {
                return false;
            }
        }
        return parent == null || parent.sees(other);
    }
}
