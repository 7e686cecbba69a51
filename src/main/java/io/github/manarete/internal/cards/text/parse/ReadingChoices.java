package io.github.manarete.internal.cards.text.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the readings of a paragraph, depth first: which alternative is being tried at each ambiguity. One is
 * passed over if, after the same earlier choices, an alternative that is preferred to it has made sense.
 */
final class ReadingChoices {
    /** In the order in which binding came to them. */
    private final List<Choice> made = new ArrayList<>();

    /** The earliest choice that has been revised since a reading last made sense, and its place among those made. */
    private @Nullable Ambiguity<?> revised;

    private int revisedAt;

    private static final class Choice {
        private final Ambiguity<?> ambiguity;
        private final BitSet sound = new BitSet();
        private int taken;

        Choice(Ambiguity<?> ambiguity) {
            this.ambiguity = ambiguity;
        }
    }

    /** Begins with the first reading. */
    void reset() {
        made.clear();
        revised = null;
    }

    /** The alternative to try. */
    int at(Ambiguity<?> ambiguity) {
        for (Choice choice : made) {
            if (choice.ambiguity.equals(ambiguity)) {
                return choice.taken;
            }
        }
        made.add(new Choice(ambiguity));
        return 0;
    }

    /** The present reading makes sense. */
    void accept() {
        made.forEach(choice -> choice.sound.set(choice.taken));
        revised = null;
    }

    /** Where the present reading parts from the last one that made sense. */
    Ambiguity<?> parting() {
        return Objects.requireNonNull(revised, "this is the first reading");
    }

    /** Goes on to the next reading; false if there is none. */
    boolean advance() {
        for (int place = made.size() - 1; place >= 0; place--) {
            Choice choice = made.get(place);
            while (++choice.taken < choice.ambiguity.size()) {
                if (!choice.ambiguity.anyPreferred(choice.sound.stream(), choice.taken)) {
                    if (revised == null || place < revisedAt) {
                        revised = choice.ambiguity;
                        revisedAt = place;
                    }
                    return true;
                }
            }
            made.remove(place);
        }
        return false;
    }
}
