package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Meaning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some words as one wording of a phrase.
 *
 * @param pattern the wording's own words, and its slots
 * @param parts what fills the slots
 */
record Derivation<T>(Wording<T> wording, List<String> pattern, List<Parse<?>> parts, Parser parser, int start, int end)
        implements Meaning<T> {
    @Override
    public T in(Discourse discourse) {

        return wording.mean(discourse, this);
    }

    // Each add method of a phrase pairs slots with their types.
    @SuppressWarnings("unchecked")
    <V> Meaning<V> later(int slot) {
        return (Meaning<V>) parts.get(slot).meaning();
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    <V> V get(int slot, Discourse discourse) {
        return this.<V>later(slot).in(discourse);
    }

    List<String> words() {
        return parser.texts(start, end);
    }

    /** A derivation for each way to read the part that has all the words, so that they can be compared with others. */
    List<Derivation<T>> unpacked() {
        int slot = wholeSlot();
        if (slot < 0) {
            return List.of(this);
        }
        List<Derivation<T>> all = new ArrayList<>();
        for (Meaning<?> inner : Ambiguity.unpack(parts.get(slot).meaning())) {
            List<Parse<?>> filled = new ArrayList<>(parts);
            filled.set(slot, new Parse<>(end, inner));
            all.add(new Derivation<>(wording, pattern, filled, parser, start, end));
        }
        return all;
    }

    /** Whether a {@link Preference} puts this before another derivation of the same words as the same phrase. */
    boolean isPreferredTo(Derivation<?> other) {
        Derivation<?> part = wholePart();
        Derivation<?> otherPart = other.wholePart();
        if (wording.equals(other.wording) && part != null && otherPart != null && wholeSlot() == other.wholeSlot()) {
            return part.isPreferredTo(otherPart);
        }
        int order = Integer.compare(wording.standing(), other.wording.standing());
        if (order == 0 && wording.preference() != null && wording.preference() == other.wording.preference()) {
            order = compareParts(other);
        }
        if (order != 0) {
            return order > 0;
        }
        // A word such as "it" that is given a meaning for this very place has that one before its usual one.
        return core().spellsOut(other.core()) || (parts.isEmpty() && otherPart != null);
    }

    /** Positive if the first part that ends elsewhere is longer in this one. */
    private int compareParts(Derivation<?> other) {
        for (int slot = 0; slot < Math.min(parts.size(), other.parts.size()); slot++) {
            int longer = parts.get(slot).end() - other.parts.get(slot).end();
            if (longer != 0) {
                return longer;
            }
        }
        return 0;
    }

    /** Whether this wording is a special case of another: it has words, not just marks, in the other's slots. */
    private boolean spellsOut(Derivation<?> general) {
        int[] mine = slotOfEachWord();
        int[] theirs = general.slotOfEachWord();
        boolean more = false;
        for (int word = 0; word < mine.length; word++) {
            boolean straddles = word > 0 && mine[word] == mine[word - 1] && theirs[word] != theirs[word - 1];
            if (mine[word] >= 0 && (theirs[word] < 0 || straddles)) {
                return false;
            }
            more |= mine[word] < 0 && theirs[word] >= 0 && !isMark(words().get(word));
        }
        return more;
    }

    private static boolean isMark(String word) {
        return word.length() == 1 && !Character.isLetterOrDigit(word.charAt(0));
    }

    /** For each word, the slot that it is in; -1 for the wording's own. */
    private int[] slotOfEachWord() {
        int[] slots = new int[end - start];
        int word = 0;
        int slot = 0;
        for (String item : pattern) {
            if (item.equals(Wording.SLOT)) {
                while (start + word < parts.get(slot).end()) {
                    slots[word++] = slot;
                }
                slot++;
            } else {
                slots[word++] = -1;
            }
        }
        return slots;
    }

    /** The first wording from here down that does more than pass all its words on to one part. */
    private Derivation<?> core() {
        Derivation<?> part = wholePart();
        return part == null ? this : part.core();
    }

    private @Nullable Derivation<?> wholePart() {
        int slot = wholeSlot();
        return slot >= 0 && parts.get(slot).meaning() instanceof Derivation<?> part ? part : null;
    }

    /** The slot that has all the words, or -1. */
    private int wholeSlot() {
        if (pattern.size() == parts.size()) {
            for (int slot = 0; slot < parts.size(); slot++) {
                if (parts.get(slot).end() > start) {
                    return parts.get(slot).end() == end ? slot : -1;
                }
            }
        }
        return -1;
    }
}
