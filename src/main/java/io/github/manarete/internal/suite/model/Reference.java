package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Zone;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A way of naming a player or an object. Its string is the reference as a suite would spell it. */
public sealed interface Reference {
    int line();

    /** A player's name, a label or an object's name; in a {@code choose} answer, also any other word. */
    record Named(Name name) implements Reference {
        @Override
        public int line() {
            return name.line();
        }

        @Override
        public String toString() {
            return name.text();
        }
    }

    /** The objects that agree with each part that is stated; {@code nth} counts them from 1, the oldest. */
    record Described(
            int line,
            @Nullable Name card,
            @Nullable String of,
            @Nullable Zone in,
            @Nullable Integer nth) implements Reference {
        @Override
        public String toString() {
            StringJoiner text = new StringJoiner(", ", "{", "}");
            Optional.ofNullable(card).ifPresent(name -> text.add("card: " + name));
            Optional.ofNullable(of).ifPresent(player -> text.add("of: " + player));
            Optional.ofNullable(in).ifPresent(zone -> text.add("in: " + zone.word()));
            Optional.ofNullable(nth).ifPresent(place -> text.add("nth: " + place));
            return text.toString();
        }
    }

    /** The topmost ability on the stack that has this source. */
    record AbilityOf(int line, Reference source) implements Reference {
        @Override
        public String toString() {
            return "{ability-of: " + source + "}";
        }
    }
}
