package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The wordings of a phrase. There can be thousands, so what several begin with is read just once. */
final class WordingTree<T> {
    static final String SLOT = "#";

    private final Node<T> root = new Node<>();
    private int count;

    /** The meanings of a wording's slots. */
    record Parts(List<Meaning<?>> meanings) {
        // Each add method of a phrase pairs slots with their types.
        @SuppressWarnings("unchecked")
        <V> Meaning<V> later(int slot) {
            return (Meaning<V>) meanings.get(slot);
        }

        @SuppressWarnings("TypeParameterUnusedInFormals")
        <V> V get(int slot, Discourse discourse) {
            return this.<V>later(slot).in(discourse);
        }
    }

    private record Ending<T>(int rank, BiFunction<Discourse, Parts, T> meaning) {}

    private record Found<T>(Ending<T> ending, Parts parts, int end) implements Meaning<T> {
        @Override
        public T in(Discourse discourse) {
            return ending.meaning().apply(discourse, parts);
        }

        Parse<T> parse() {
            return new Parse<>(end, this);
        }
    }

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

    void add(List<String> words, List<Phrase<?>> slots, BiFunction<Discourse, Parts, T> meaning) {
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
        node.endings.add(new Ending<>(count++, meaning));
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

    /** Every reading from a place on, those of earlier wordings first. */
    List<Parse<T>> read(Parser parser, int place) {
        List<Found<T>> found = new ArrayList<>();
        follow(root, parser, place, new ArrayList<>(), found);
        if (found.size() < 2) {
            return found.isEmpty() ? List.of() : List.of(found.get(0).parse());
        }
        found.sort((first, second) -> first.ending().rank() - second.ending().rank());
        List<Parse<T>> parses = new ArrayList<>(found.size());
        for (Found<T> each : found) {
            parses.add(each.parse());
        }
        return parses;
    }

    private void follow(Node<T> node, Parser parser, int place, List<Meaning<?>> parts, List<Found<T>> found) {
        for (int index = 0; index < node.endings.size(); index++) {
            Ending<T> ending = node.endings.get(index);
            Parts filled = new Parts(List.copyOf(parts));
            found.add(new Found<>(ending, filled, place));
        }
        Word word = parser.word(place);
        Node<T> next = word == null ? null : node.byWord.get(word.text());
        if (next != null) {
            parser.reached(place + 1);
            follow(next, parser, place + 1, parts, found);
        }
        for (int index = 0; index < node.slots.size(); index++) {
            Slot<T> slot = node.slots.get(index);
            if (slot.phrase.opening().allows(parser, place) && slot.needs.areMet(parser, place)) {
                List<? extends Parse<?>> readings = parser.at(place, slot.phrase);
                for (int reading = 0; reading < readings.size(); reading++) {
                    parts.add(readings.get(reading).meaning());
                    follow(slot.next, parser, readings.get(reading).end(), parts, found);
                    parts.remove(parts.size() - 1);
                }
            }
        }
    }
}
