package io.github.manarete.internal.suite.answers;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.suite.names.Likeness;
import io.github.manarete.internal.suite.names.ReferenceFinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answers to a question that differ in more than the age of what they pick. */
public final class Alternatives {
    /** The most values to try of a number that may have no upper bound. */
    public static final int MOST_NUMBERS = 100;

    private Alternatives() {}

    /** Each of them, lazily, beginning with the format's default. The engine may still refuse one as a whole. */
    public static Stream<Answer> of(Question question, Board board, ReferenceFinder referents) {
        Answer usual = usual(question);
        return Stream.concat(Stream.of(usual), all(question, board, referents).filter(each -> !each.equals(usual)));
    }

    /** The format's default: yes, as many as allowed of the oldest, the lowest number, the oldest first. */
    public static Answer usual(Question question) {
        Answer suggestion = question.suggestion();
        if (suggestion != null) {
            return suggestion;
        }
        List<Option> options = question.options();
        return switch (question.kind().shape()) {
            case ACTION -> Action.PASS;
            case PAYMENT -> Answer.Payment.AUTOMATIC;
            case NUMBER -> new Answer.Quantity(question.min());
            case ORDER -> firstOf(options.size());
            case DIVISION -> divisions(question).findFirst().orElseThrow();
            case SUBSET ->
                question.kind() == Question.Kind.MAY
                        ? Answer.pick(Math.max(0, options.indexOf(new Option.Word("yes"))))
                        : firstOf(Math.min(question.max(), options.size()));
        };
    }

    /** The subsets of a question's options from the smallest up, for a declaration that is to be as small as it can. */
    public static Stream<Answer> fewestFirst(Question question) {
        int[] kinds = IntStream.range(0, question.options().size()).toArray();
        return subsets(kinds, question.min(), Math.min(question.max(), kinds.length));
    }

    private static Answer firstOf(int count) {
        return new Answer.Picks(IntStream.range(0, count).boxed().toList());
    }

    private static Stream<Answer> all(Question question, Board board, ReferenceFinder referents) {
        return switch (question.kind().shape()) {
            case ACTION, PAYMENT -> Stream.empty();
            case NUMBER ->
                IntStream.rangeClosed(question.min(), question.max())
                        .limit(MOST_NUMBERS)
                        .mapToObj(Answer.Quantity::new);
            case DIVISION -> divisions(question);
            case ORDER -> orders(kinds(question, board, referents));
            case SUBSET ->
                subsets(
                        kinds(question, board, referents),
                        Math.min(question.max(), question.options().size()),
                        question.min());
        };
    }

    /** For each option, the place of the first that is like it. */
    private static int[] kinds(Question question, Board board, ReferenceFinder referents) {
        Map<Likeness, Integer> first = new HashMap<>();
        return IntStream.range(0, question.options().size())
                .map(place -> first.computeIfAbsent(
                        Likeness.of(question.options().get(place), board, referents), like -> place))
                .toArray();
    }

    private static Stream<Answer> subsets(int[] kinds, int firstSize, int lastSize) {
        if (firstSize > kinds.length || lastSize > kinds.length) {
            return Stream.empty();
        }
        Subsets subsets = new Subsets(kinds);
        return sequence(subsets.first(firstSize), picks -> subsets.after(picks)
                        .or(() -> picks.size() == lastSize
                                ? Optional.empty()
                                : Optional.of(subsets.first(picks.size() + Integer.signum(lastSize - firstSize)))))
                .map(Answer.Picks::new);
    }

    /** Alike options keep their order among themselves, so the orders of the kinds are all the orders that differ. */
    private static Stream<Answer> orders(int[] kinds) {
        List<Integer> listed = Arrays.stream(kinds).boxed().toList();
        return sequence(listed.stream().sorted().toList(), Alternatives::nextPermutation)
                .map(order -> {
                    List<Integer> left = new ArrayList<>(listed);
                    List<Integer> places = new ArrayList<>();
                    for (Integer kind : order) {
                        int place = left.indexOf(kind);
                        left.set(place, -1);
                        places.add(place);
                    }
                    return new Answer.Picks(places);
                });
    }

    private static Optional<List<Integer>> nextPermutation(List<Integer> order) {
        int pivot = order.size() - 2;
        while (pivot >= 0 && order.get(pivot) >= order.get(pivot + 1)) {
            pivot--;
        }
        if (pivot < 0) {
            return Optional.empty();
        }
        int larger = order.size() - 1;
        while (order.get(larger) <= order.get(pivot)) {
            larger--;
        }
        List<Integer> next = new ArrayList<>(order);
        Collections.swap(next, pivot, larger);
        Collections.reverse(next.subList(pivot + 1, next.size()));
        return Optional.of(next);
    }

    /** Each gets its least, and what is over moves from the first option to the last. */
    private static Stream<Answer> divisions(Question question) {
        List<Integer> least = question.options().stream()
                .map(option -> ((Option.Share) option).least())
                .toList();
        List<Integer> extra = new ArrayList<>(Collections.nCopies(least.size(), 0));
        if (!extra.isEmpty()) {
            extra.set(
                    0,
                    question.max() - least.stream().mapToInt(Integer::intValue).sum());
        }
        return sequence(extra, Alternatives::nextDivision)
                .map(over -> new Answer.Shares(IntStream.range(0, least.size())
                        .mapToObj(i -> least.get(i) + over.get(i))
                        .toList()));
    }

    private static Optional<List<Integer>> nextDivision(List<Integer> amounts) {
        int last = amounts.size() - 1;
        for (int giver = last - 1; giver >= 0; giver--) {
            if (amounts.get(giver) > 0) {
                List<Integer> next = new ArrayList<>(amounts);
                next.set(giver, amounts.get(giver) - 1);
                next.set(last, 0);
                next.set(giver + 1, amounts.get(last) + 1);
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }

    private static <T> Stream<T> sequence(T first, Function<T, Optional<T>> next) {
        return Stream.iterate(Optional.of(first), Optional::isPresent, last -> last.flatMap(next))
                .map(Optional::orElseThrow);
    }
}
