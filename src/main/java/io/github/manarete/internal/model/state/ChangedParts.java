package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Status;
import org.jspecify.annotations.Nullable;

/** Finds in which {@linkplain Reads parts} of their objects, statuses and lasting effects two states differ. */
@SuppressWarnings("ReferenceEquality") // Tables are immutable, so the same instance is the quick test for no change.
public final class ChangedParts implements State.Changes {
    /** After so many changes it is quicker to take everything as changed. */
    private static final int MOST_CHANGES = 12;

    private static final int REMEMBERED = 16;

    private final Classifier classifier;
    /** Many results are checked against the same few pairs of tables. */
    private final @Nullable Pair[] recent = new Pair[REMEMBERED];

    private int next;
    private int changes;
    private long parts;

    /** Knows which parts an object or lasting effect belongs to. */
    public interface Classifier {
        /** The parts that differ when one fact takes the place of another; either may be missing. */
        long changed(@Nullable Fact old, @Nullable Fact fact);
    }

    private record Pair(Object one, Object other, long parts) {}

    ChangedParts(Classifier classifier) {
        this.classifier = classifier;
    }

    /** @param asked the parts that matter */
    long between(State earlier, State state, long asked) {
        long statuses = (asked & Reads.ANY_STATUS) == 0 ? 0 : between(Status.class, earlier, state);
        return (asked & Reads.PARTS & ~Reads.ANY_STATUS) == 0
                ? statuses
                : statuses | between(GameObject.class, earlier, state) | between(LastingEffect.class, earlier, state);
    }

    private long between(Class<? extends Fact> type, State earlier, State state) {
        Object one = earlier.all(type);
        Object other = state.all(type);
        if (one == other) {
            return 0;
        }
        for (Pair pair : recent) {
            if (pair != null
                    && ((pair.one == one && pair.other == other) || (pair.one == other && pair.other == one))) {
                return pair.parts;
            }
        }
        changes = 0;
        parts = 0;
        state.compare(type, earlier, this);
        next = (next + 1) % REMEMBERED;
        recent[next] = new Pair(one, other, parts);
        return parts;
    }

    @Override
    public void added(Fact fact) {
        count(null, fact);
    }

    @Override
    public void replaced(Fact old, Fact fact) {
        count(old, fact);
    }

    @Override
    public void removed(Fact fact) {
        count(fact, null);
    }

    private void count(@Nullable Fact old, @Nullable Fact fact) {
        if ((old == null ? fact : old) instanceof Status status) {
            parts |= Reads.statusOf(status.id());
        } else {
            parts |= ++changes > MOST_CHANGES ? Reads.PARTS & ~Reads.ANY_STATUS : classifier.changed(old, fact);
        }
    }
}
