package io.github.manarete.internal.model.language;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the notes of one card are called. How a note reads depends on its later uses, so a card is printed twice with
 * the same labels, and the first text is thrown away.
 */
public final class NoteLabels {
    private static final Pattern PLAIN = Pattern.compile("[a-z][a-z' ]*");

    /** What paying a cost notes of itself. */
    private static final List<String> PAID = List.of("sacrificed", "discarded", "tapped", "exiled");

    private final List<String> shared = new ArrayList<>();
    private final Set<String> assigned = new HashSet<>();
    private final Set<String> read = new HashSet<>();
    private final Set<String> tested = new HashSet<>();
    private final Set<String> counted = new HashSet<>();

    /** A line reads this note without having set it, or keeps it for another. */
    void share(String name) {
        if (!shared.contains(name)) {
            shared.add(name);
        }
    }

    void assign(String name) {
        assigned.add(name);
    }

    /** The label of a note that is the same on every line, or null for one that is a line's own. */
    @Nullable
    String label(String name) {
        if (!shared.contains(name)) {
            return null;
        }
        if (PAID.contains(name) && !assigned.contains(name)) {
            return "what was " + name + " as a cost";
        }
        return "[" + (isPlain(name) ? name : "linked " + (shared.indexOf(name) + 1)) + "]"
                + English.when(!assigned.contains(name), " (which nothing on this card sets)");
    }

    void read(String use) {
        read.add(use);
    }

    boolean isRead(String use) {
        return read.contains(use);
    }

    static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches();
    }

    /** Something asks only whether this number is above or below 0. */
    void test(String use) {
        tested.add(use);
    }

    /** Something sets this number to a value other than 1 or -1, or reads its value. */
    void count(String use) {
        counted.add(use);
    }

    boolean isFlag(String use) {
        return tested.contains(use) && !counted.contains(use);
    }
}
