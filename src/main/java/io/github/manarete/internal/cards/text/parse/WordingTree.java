package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The wordings of a phrase. There can be thousands, so what several begin with is read just once. */
final class WordingTree<T> {
    private static final String SLOT = Wording.SLOT;

    private static final Parse<?>[] NO_PARTS = {};

    private final Node<T> root = new Node<>();

    private record Ending<T>(List<String> pattern, Wording<T> wording) {}

    private static final class Node<T> {
        private final Map<String, Node<T>> byWord = new HashMap<>();

        /** The {@link FirstWords#bit} of each of those words, folded into 64. */
        private long wordBits;

        // Arrays, because going through them is most of the work of compiling cards.
        @SuppressWarnings("unchecked")
        private Slot<T>[] slots = (Slot<T>[]) new Slot<?>[0];

        @SuppressWarnings("unchecked")
        private Ending<T>[] endings = (Ending<T>[]) new Ending<?>[0];

        Slot<T> slot(Phrase<?> phrase) {
            for (Slot<T> slot : slots) {
                if (slot.phrase.equals(phrase)) {
                    return slot;
                }
            }
            Slot<T> slot = new Slot<>(phrase);
            slots = plus(slots, slot);
            return slot;
        }
    }

    private static final class Slot<T> {
        private final Phrase<?> phrase;
        private final FirstWords opening;
        private final Node<T> next = new Node<>();

        /** A first slot is tried only if all the words of one of its wordings are there; null if any will do. */
        private @Nullable NeededWords needs = new NeededWords();

        Slot(Phrase<?> phrase) {
            this.phrase = phrase;
            this.opening = phrase.opening();
        }
    }

    void add(List<String> words, List<Phrase<?>> slots, Wording<T> wording) {
        Node<T> node = root;
        int filled = 0;
        List<String> own = words.stream().filter(each -> !each.equals(SLOT)).toList();
        for (String word : words) {
            if (word.equals(SLOT)) {
                Slot<T> slot = node.slot(slots.get(filled++));
                if (node != root || own.isEmpty()) {
                    slot.needs = null;
                } else if (slot.needs != null) {
                    slot.needs.allow(own);
                }
                node = slot.next;
            } else {
                node.wordBits |= 1L << FirstWords.bit(word);
                node = node.byWord.computeIfAbsent(word, key -> new Node<>());
            }
        }
        node.endings = plus(node.endings, new Ending<>(words, wording));
    }

    /** The phrases in its slots. */
    List<Phrase<?>> parts() {
        List<Phrase<?>> parts = new ArrayList<>();
        gather(root, parts);
        return parts;
    }

    private void gather(Node<T> node, List<Phrase<?>> parts) {
        for (Node<T> next : node.byWord.values()) {
            gather(next, parts);
        }
        for (Slot<T> slot : node.slots) {
            parts.add(slot.phrase);
            gather(slot.next, parts);
        }
    }

    void addWordsTo(Set<String> words) {
        addWords(root, words);
    }

    private void addWords(Node<T> node, Set<String> words) {
        words.addAll(node.byWord.keySet());
        node.byWord.values().forEach(next -> addWords(next, words));
        for (Slot<T> slot : node.slots) {
            addWords(slot.next, words);
        }
    }

    /** Adds what the wordings can begin with, as far as that is known of their parts. */
    void widen(FirstWords opening) {
        widen(root, opening);
    }

    private void widen(Node<T> node, FirstWords opening) {
        node.byWord.keySet().forEach(opening::addWord);
        if (node.endings.length > 0) {
            opening.addEmpty();
        }
        for (Slot<T> slot : node.slots) {
            if (opening.addPart(slot.opening)) {
                widen(slot.next, opening);
            }
        }
    }

    boolean isEmpty() {
        return root.byWord.isEmpty() && root.slots.length == 0 && root.endings.length == 0;
    }

    /** Every reading from a place on. */
    List<Parse<T>> read(Parser parser, int place) {
        return follow(root, parser, place, place, NO_PARTS, List.of());
    }

    /** Gives the readings found before, and those from this node on. Most attempts find none, and allocate nothing. */
    private List<Parse<T>> follow(
            Node<T> node, Parser parser, int start, int place, Parse<?>[] parts, List<Parse<T>> before) {
        List<Parse<T>> found = before;
        for (Ending<T> ending : node.endings) {
            found = found.isEmpty() ? new ArrayList<>(2) : found;
            found.add(new Parse<>(
                    place,
                    new Derivation<>(ending.wording(), ending.pattern(), Arrays.asList(parts), parser, start, place)));
        }
        Word word = (node.wordBits & (1L << parser.bit(place))) == 0 ? null : parser.word(place);
        Node<T> next = word == null ? null : node.byWord.get(word.text());
        if (next != null) {
            parser.reached(place + 1);
            found = follow(next, parser, start, place + 1, parts, found);
        }
        for (Slot<T> slot : node.slots) {
            if (slot.opening.allows(parser, place) && (slot.needs == null || slot.needs.areMet(parser, place))) {
                List<? extends Parse<?>> readings = parser.at(place, slot.phrase);
                for (int index = 0, size = readings.size(); index < size; index++) {
                    Parse<?> reading = readings.get(index);
                    found = follow(slot.next, parser, start, reading.end(), withPart(parts, reading), found);
                }
            }
        }
        return found;
    }

    /** Not {@link Arrays#copyOf}, which makes its array by reflection until the optimizing compiler has been by. */
    private static Parse<?>[] withPart(Parse<?>[] parts, Parse<?> last) {
        Parse<?>[] longer = new Parse<?>[parts.length + 1];
        System.arraycopy(parts, 0, longer, 0, parts.length);
        longer[parts.length] = last;
        return longer;
    }

    private static <E> E[] plus(E[] array, E last) {
        E[] longer = Arrays.copyOf(array, array.length + 1);
        longer[array.length] = last;
        return longer;
    }
}
