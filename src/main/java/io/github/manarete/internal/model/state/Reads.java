package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import java.util.Collection;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records what a piece of work reads, so that its result can be kept for as long as that stays the same. What is read
 * is a mask. It has a bit for the table of each common class and one for all the others. Objects and their
 * status change all the time, so parts of those tables have bits too. It belongs to one thread at a time.
 */
@SuppressWarnings("ReferenceEquality") // States are immutable, so the same instance is the quick test for no change.
public final class Reads {
    /** The work changed the game, or read more than its facts, so its result cannot be kept. */
    public static final long UNREPEATABLE = 1L << 63;

    /** The work may have read the modes or targets of what is on the stack. */
    public static final long CHOICES = 1L << 62;

    /** Of the turn and the stack, the work read only its number, who is active and what {@code Timing} tells. */
    public static final long TIMING = 1L << 61;

    /** A user's rule fired, which may have read or done anything. It comes with {@link #UNREPEATABLE}. */
    public static final long USERS_RULE = 1L << 60;

    public static final long ALL_TABLES = USERS_RULE - 1;

    /** The objects that have a mana ability which functions where they are. */
    public static final long MANA_SOURCES = 1L << 59;

    /** A user's rule was tried, which may ask anything of its subject and the game, whether or not it fired. */
    public static final long USERS_PATTERNS = 1L << 23;

    private static final int FIRST_STATUS = 24;
    private static final int STATUSES = 12;
    private static final int FIRST_ZONE = FIRST_STATUS + STATUSES;
    private static final int FIRST_GROUP = FIRST_ZONE + Zone.values().length;

    /** Every {@link #statusOf}. */
    public static final long ANY_STATUS = (1L << FIRST_ZONE) - (1L << FIRST_STATUS);

    /** The bits for parts of tables. */
    static final long PARTS = ALL_TABLES & -(1L << FIRST_STATUS);

    private final ChangedParts.Classifier classifier;
    private final ChangedParts parts;
    private long mask;

    /** For a game whose results are not kept. */
    public Reads() {
        this((old, fact) -> PARTS);
    }

    public Reads(ChangedParts.Classifier classifier) {
        this.classifier = classifier;
        this.parts = new ChangedParts(classifier);
    }

    /** The table of this class. */
    public static long of(Class<?> type) {
        return 1L << State.commonSlot(type);
    }

    public static long of(Collection<? extends Class<?>> types) {
        long mask = 0;
        for (Class<?> type : types) {
            mask |= of(type);
        }
        return mask;
    }

    /** The status of an object, which shares its bit with some others. */
    public static long statusOf(int object) {
        return 1L << (FIRST_STATUS + Math.floorMod(object, STATUSES));
    }

    /** The objects in a zone. */
    public static long objectsIn(Zone zone) {
        return 1L << (FIRST_ZONE + zone.ordinal());
    }

    /** The abilities that the rules of a group have patterns for. */
    public static long abilitiesFor(AgendaGroup group) {
        return 1L << (FIRST_GROUP + group.ordinal());
    }

    /** Whether an object is among the {@link #MANA_SOURCES}. */
    public static boolean isManaSource(GameObject object) {
        for (AbilityDefinition ability : object.abilities()) {
            if (ability.activated() && ability.zones().contains(object.zone()) && ability.manaAbility()) {
                return true;
            }
        }
        return false;
    }

    /** The parts that change when this object comes or goes. */
    public long partsOf(GameObject object) {
        return classifier.changed(null, object);
    }

    public void add(long tables) {
        mask |= tables;
    }

    /** Begins to record a piece of work, and returns what its {@link #end} needs. */
    public long begin() {
        long outer = mask;
        mask = 0;
        return outer;
    }

    /** What was read since the beginning, which also counts for any work that this is part of. */
    public long end(long outer) {
        long read = mask;
        mask |= outer;
        return read;
    }

    /** The same, for work that cannot depend on modes or targets, whatever it looked at. */
    public long endWithoutChoices(long outer) {
        mask &= ~CHOICES;
        return end(outer);
    }

    /** The same, for work that depended on facts alone and has been undone. */
    public long endUndone(long outer) {
        mask &= (mask & USERS_RULE) == 0 ? ~UNREPEATABLE : -1;
        return end(outer);
    }

    /** Does some work in a state, and gives its result with what it read. */
    public <T> Memo<T> recording(State state, Supplier<T> work) {
        long outer = begin();
        try {
            T value = work.get();
            return new Memo<>(value, state, mask);
        } finally {
            end(outer);
        }
    }

    /** Whether a result can be used in this state. If so, what it read counts as read again. */
    public boolean reuse(@Nullable Memo<?> memo, State state) {
        if (memo == null || !same(memo.read(), memo.state(), state)) {
            return false;
        }
        memo.confirm(state);
        mask |= memo.read();
        return true;
    }

    /** Whether work that read this much in one state would come out the same in another. */
    public boolean same(long read, State earlier, State state) {
        if ((read & UNREPEATABLE) != 0) {
            return false;
        }
        return earlier == state
                || (state.same(read, earlier)
                        && ((read & TIMING) == 0 || sameTiming(earlier, state))
                        && ((read & PARTS) == 0 || (read & parts.between(earlier, state, read)) == 0));
    }

    private static boolean sameTiming(State earlier, State state) {
        Turn then = earlier.find(Turn.class, Fact.ONLY);
        Turn now = state.find(Turn.class, Fact.ONLY);
        return then != null
                && now != null
                && then.number() == now.number()
                && then.active() == now.active()
                && then.step().main() == now.step().main()
                && earlier.all(StackObject.class).isEmpty()
                        == state.all(StackObject.class).isEmpty();
    }
}
