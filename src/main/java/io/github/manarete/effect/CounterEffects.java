package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.internal.game.change.CounterLimit;
import io.github.manarete.internal.game.effects.AnyCounterNodes;
import io.github.manarete.internal.game.effects.CounterEventNodes;
import io.github.manarete.internal.game.effects.CounterNodes;
import io.github.manarete.internal.game.effects.InstructedNodes;
import io.github.manarete.internal.game.effects.PastNodes;
import io.github.manarete.internal.game.effects.RemoveCountersAmong;
import org.jspecify.annotations.Nullable;

/** What can be done with counters beyond putting and removing so many of one kind (122). */
public final class CounterEffects {
    /** The kind of a "+1/+1 counter" (122.1a). */
    static final String PLUS = "+1/+1";
    /** The kind of a "-1/-1 counter" (122.1a). */
    static final String MINUS = "-1/-1";

    /** The kind of counter that the symbol {E} stands for (107.14). */
    public static final String ENERGY = "energy";

    private CounterEffects() {}

    /**
     * "Proliferate": any permanents and players that you choose get one more of each kind of counter they have
     * (701.34a).
     */
    public static Effect proliferate() {
        return new InstructedNodes.Proliferating(
                KeywordActions.announced("proliferate", new CounterNodes.Proliferate()));
    }

    /** {@link #proliferate}, after which the permanents that got a counter "this way" are noted under the name. */
    public static Effect proliferateNoting(String name) {
        // Read from the turn's history, since a replacement effect may do the proliferating instead.
        EventPattern growing = Events.countersPutOn(Selectors.all(), "");
        String earlier = name + "Before";
        return Effect.of(
                Flow.noteNumber(earlier, Past.timesThisTurn(growing)),
                proliferate(),
                Flow.note(name, new PastNodes.ObjectsAfter(growing, Amounts.notedNumber(earlier))));
    }

    /** Rule 701.10e. A null kind is each kind. */
    public static Effect doubleCounters(Selector holders, @Nullable String kind) {
        return new CounterNodes.Twice(holders, kind);
    }

    /** A null kind is each kind. */
    public static Effect removeAllCounters(Selector holders, @Nullable String kind) {
        return new CounterNodes.RemoveAll(holders, kind);
    }

    /** Removes one counter, of a kind that you choose, from each of these. */
    public static Effect removeACounter(Selector holders) {
        return new CounterNodes.RemoveOne(holders);
    }

    /** Moves at most so many counters of a kind; a null kind is each kind. */
    public static Effect moveCounters(Selector from, Selector to, @Nullable String kind, Amount most) {
        return new CounterNodes.Move(from, to, kind, most);
    }

    /** Puts the counters that one object has, or last had, on others as well (122.8). */
    public static Effect putItsCounters(Selector from, Selector to) {
        return new CounterNodes.Inherit(from, to);
    }

    /** Puts the counters that were divided among the targets of the Nth word "target". */
    public static Effect distributeCounters(int word, String kind) {
        return new CounterNodes.Distribute(word, kind);
    }

    /** Counters of a kind, or with null of any, are or would be put on one of these. */
    static EventPattern countersPutOn(Selector holders, @Nullable String kind) {
        return new CounterNodes.Changing(PutCounters.class.getSimpleName(), holders, kind);
    }

    /** Counters of a kind, or with null of any, are removed from one of these. */
    static EventPattern countersRemovedFrom(Selector holders, @Nullable String kind) {
        return new CounterNodes.Changing(RemoveCounters.class.getSimpleName(), holders, kind);
    }

    /** Whether these have, or last had, at least so many counters of a kind. */
    public static Condition hasCounters(Selector holders, String kind, int least) {
        return Conditions.atLeast(Amounts.countersOn(holders, kind), Amounts.number(least));
    }

    /**
     * "This permanent can't have more than seven dream counters on it" is {@code counterLimit("dream", 7)}. No more are
     * put on it than fit, and any more that it has are removed (704.5r).
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    public static AbilityDefinition counterLimit(String kind, int most) {
        if (most < 0) {
            throw new IllegalArgumentException("a limit on counters is 0 or more, not " + most);
        }
        return AbilityDefinition.of(
                "can't have more than " + most + " " + kind + " counters", new CounterLimit(kind, most));
    }

    /** The ability of a player who has rad counters (728.1). */
    public static AbilityDefinition radiation() {
        Selector you = Selectors.you();
        Amount nonland = Amounts.notedNumber("rad");
        return Abilities.triggered(
                "Rad counters",
                ZoneEffects.mill(you, Amounts.countersOn(you, "rad")),
                Flow.noteNumber(
                        "rad", Amounts.numberOf(Selectors.only(Selectors.those(), Filters.non(Filters.land())))),
                LifeEffects.loseLife(you, nonland),
                PermanentEffects.removeCounters(you, "rad", nonland));
    }

    /** Moves one counter, of a kind that you choose (122.5). */
    public static Effect moveACounter(Selector from, Selector to) {
        return new CounterNodes.MoveOne(from, to);
    }

    /**
     * "Remove three counters from among" these permanents, of any kinds. A cost needs them all.
     *
     * @throws IllegalArgumentException if the count is not positive
     */
    public static Effect removeCountersFromAmong(int count, Selector permanents) {
        if (count < 1) {
            throw new IllegalArgumentException("at least one counter must be removed, not " + count);
        }
        return removeCountersFromAmong(Amounts.number(count), null, permanents);
    }

    /** The same for a number that is worked out, and counters of one kind or, with null, of any. */
    public static Effect removeCountersFromAmong(Amount count, @Nullable String kind, Selector permanents) {
        return new RemoveCountersAmong(count, kind, permanents);
    }

    /** "Remove any number of counters from among" these permanents. You choose how many of each kind. */
    public static Effect removeAnyCounters(Selector permanents) {
        return new AnyCounterNodes.RemoveAny(permanents);
    }

    /** "Move any number of counters from" one permanent "onto" any of the others (122.5). A null kind is each kind. */
    public static Effect moveAnyCounters(Selector from, Selector to, @Nullable String kind) {
        return new AnyCounterNodes.MoveAny(from, to, kind);
    }

    /** "Remove up to N counters" from these, of whichever kinds you pick. */
    public static Effect removeUpToCounters(Selector holders, Amount most) {
        return new CounterNodes.RemoveUpTo(holders, most);
    }

    /** "Whenever a counter is put on": these events trigger an ability once for each of their counters. */
    public static EventPattern eachCounter(EventPattern counters) {
        return new CounterEventNodes.EachCounter(counters);
    }

    /** "When the Nth [kind] counter is put on" one of these: it had fewer, and now has at least so many (122.7). */
    public static EventPattern nthCounterPutOn(Selector holders, String kind, int nth) {
        return new CounterEventNodes.NthCounter(holders, kind, nth);
    }
}
