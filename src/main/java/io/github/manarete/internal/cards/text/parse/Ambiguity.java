package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Meaning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Several readings of the same words as the same phrase. It means what the one does that is being tried. */
final class Ambiguity<T> implements Meaning<T> {
    private final List<Parse<T>> parses;
    private final ReadingChoices choices;
    private final int start;

    /** Those first that the fewest are preferred to. Empty until it is bound, which most never are. */
    private List<Alternative<T>> alternatives = List.of();

    /** @param rivals how many others are preferred to it */
    private record Alternative<T>(Meaning<T> meaning, long rivals) {}

    Ambiguity(int start, List<Parse<T>> parses, ReadingChoices choices) {
        this.start = start;
        this.parses = parses;
        this.choices = choices;
    }

    /** The readings that a meaning stands for, as far as they differ in a phrase that has all its words. */
    static <T> List<Meaning<T>> unpack(Meaning<T> meaning) {
        if (meaning instanceof Ambiguity<T> ambiguity) {
            List<Meaning<T>> all = new ArrayList<>();
            ambiguity.parses.forEach(parse -> all.addAll(unpack(parse.meaning())));
            return all;
        }
        return meaning instanceof Derivation<T> derivation ? List.copyOf(derivation.unpacked()) : List.of(meaning);
    }

    @Override
    public T in(Discourse discourse) {
        if (alternatives.isEmpty()) {
            List<Meaning<T>> all = unpack(this);
            alternatives = all.stream()
                    .map(one -> new Alternative<>(
                            one,
                            all.stream().filter(rival -> prefers(rival, one)).count()))
                    .sorted(Comparator.comparingLong(Alternative::rivals))
                    .toList();
        }
        return alternatives.get(choices.at(this)).meaning().in(discourse);
    }

    int size() {
        return alternatives.size();
    }

    /** Whether one of these alternatives is preferred to another. Preferences in a circle decide nothing. */
    boolean anyPreferred(IntStream these, int other) {
        Alternative<T> loser = alternatives.get(other);
        return these.mapToObj(alternatives::get)
                .anyMatch(one -> one.rivals() < loser.rivals() && prefers(one.meaning(), loser.meaning()));
    }

    private static boolean prefers(Meaning<?> one, Meaning<?> other) {
        return one instanceof Derivation<?> first
                && other instanceof Derivation<?> second
                && first.isPreferredTo(second);
    }

    /** The place of its first word. */
    int start() {
        return start;
    }

    /** The place after its last word. */
    int end() {
        return parses.get(0).end();
    }
}
