package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The wordings of a phrase. There can be thousands, so what several begin with is read just once. */
final class WordingTree<T> {
    private static final String SLOT = Wording.SLOT;

    private final Node<T> root = new Node<>();

    private record Ending<T>(List<String> pattern, Wording<T> wording) {}

    private static final class Node<T> {
        private final Map<String, Node<T>> byWord = new HashMap<>();
        private final List<Slot<T>> slots = new ArrayList<>();
        private final List<Ending<T>> endings = new ArrayList<>();

        Slot<T> slot(Phrase<?> phrase) {
            for (Slot<T> slot : slots) {
                if (slot.phrase.equals(phrase)) {
                    return slot;
                }
            }
            Slot<T> slot = new Slot<>(phrase);
            slots.add(slot);
            return slot;
        }
    }

    private static final class Slot<T> {
        private final Phrase<?> phrase;
        private final Node<T> next = new Node<>();

        /** The words that each wording needs after this slot. It is tried only if those of one are there. */
        private final NeededWords needs = new NeededWords();

        Slot(Phrase<?> phrase) {
            this.phrase = phrase;
        }
    }

    void add(List<String> words, List<Phrase<?>> slots, Wording<T> wording) {
        Node<T> node = root;
        int filled = 0;
        for (String word : words) {
            if (word.equals(SLOT)) {
                Slot<T> slot = node.slot(slots.get(filled++));
                slot.needs.allow(
                        node == root
                                ? words.stream()
                                        .filter(each -> !each.equals(SLOT))
                                        .toList()
                                : List.of());
                node = slot.next;
            } else {
                node = node.byWord.computeIfAbsent(word, key -> new Node<>());
            }
        }
        node.endings.add(new Ending<>(words, wording));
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

    /** Adds what the wordings can begin with, as far as that is known of their parts. */
    void widen(Opening opening) {
        widen(root, opening);
    }

    private void widen(Node<T> node, Opening opening) {
        node.byWord.keySet().forEach(opening::addWord);
        if (!node.endings.isEmpty()) {
            opening.addEmpty();
        }
        for (Slot<T> slot : node.slots) {
            if (opening.addPart(slot.phrase.opening())) {
                widen(slot.next, opening);
            }
        }
    }

    /** Every reading from a place on. */
    List<Parse<T>> read(Parser parser, int place) {
        List<Parse<T>> found = new ArrayList<>();
        follow(root, parser, place, place, new ArrayList<>(), found);
        return found.isEmpty() ? List.of() : found;
    }

    private void follow(Node<T> node, Parser parser, int start, int place, List<Parse<?>> parts, List<Parse<T>> found) {
        for (int index = 0; index < node.endings.size(); index++) {
            Ending<T> ending = node.endings.get(index);
            found.add(new Parse<>(
                    place,
                    new Derivation<>(ending.wording(), ending.pattern(), List.copyOf(parts), parser, start, place)));
        }
        Word word = parser.word(place);
        Node<T> next = word == null ? null : node.byWord.get(word.text());
        if (next != null) {
            parser.reached(place + 1);
            follow(next, parser, start, place + 1, parts, found);
        }
        for (int index = 0; index < node.slots.size(); index++) {
            Slot<T> slot = node.slots.get(index);
            if (slot.phrase.opening().allows(parser, place) && slot.needs.areMet(parser, place)) {
                List<? extends Parse<?>> readings = parser.at(place, slot.phrase);
                for (int reading = 0; reading < readings.size(); reading++) {
                    parts.add(readings.get(reading));
                    follow(slot.next, parser, start, readings.get(reading).end(), parts, found);
                    parts.remove(parts.size() - 1);
                }
            }
        }
    }
}
