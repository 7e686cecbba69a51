package io.github.manarete.fact;

import io.github.manarete.internal.model.numbers.Saturating;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The counters on the object or player with this id (122), in the order of their timestamps.
 *
 * @param id the id of the object or player
 * @param piles one for each kind of counter that it has
 */
public record Counters(int id, List<Pile> piles) implements ObjectFact {
    /**
     * The counters of one kind, such as {@code +1/+1} or {@code charge}.
     *
     * @param kind the name of the counters
     * @param count how many there are
     * @param timestamp when the last of them was put there (613.7c)
     */
    public record Pile(String kind, int count, int timestamp) {
        private static final Pattern SIZE = Pattern.compile("([+-]\\d{1,3})/([+-]\\d{1,3})");

        /** Whether they are +X/+Y counters (122.1a). */
        public boolean changesSize() {
            return SIZE.matcher(kind).matches();
        }

        /** What they add to power, all together. */
        public int power() {
            return total(1);
        }

        /** What they add to toughness, all together. */
        public int toughness() {
            return total(2);
        }

        private int total(int group) {
            Matcher size = SIZE.matcher(kind);
            return size.matches() ? Saturating.times(Integer.parseInt(size.group(group)), count) : 0;
        }
    }

    public Counters {
        piles = List.copyOf(piles);
    }

    /** No counters, on the object or player with this id. */
    public static Counters none(int id) {
        return new Counters(id, List.of());
    }

    /** How many counters of this kind there are; 0 if none. */
    public int count(String kind) {
        for (Pile pile : piles) {
            if (pile.kind().equals(kind)) {
                return pile.count();
            }
        }
        return 0;
    }

    /** With more counters, which gives all of that kind the new timestamp (613.7c). */
    public Counters plus(String kind, int count, int timestamp) {
        List<Pile> changed = new ArrayList<>(piles);
        changed.removeIf(pile -> pile.kind().equals(kind));
        changed.add(new Pile(kind, Saturating.plus(count(kind), count), timestamp));
        return new Counters(id, changed);
    }

    /** With so many fewer counters of this kind, down to none. */
    public Counters minus(String kind, int count) {
        return new Counters(
                id,
                piles.stream()
                        .map(pile -> pile.kind().equals(kind)
                                ? new Pile(kind, pile.count() - count, pile.timestamp())
                                : pile)
                        .filter(pile -> pile.count() > 0)
                        .toList());
    }
}
