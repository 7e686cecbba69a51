package io.github.manarete.internal.suite.answers;

import static java.util.stream.Collectors.toSet;

import io.github.manarete.internal.suite.model.ScriptedAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The scripted answers that no question has used yet, in order. */
public record AnswerQueue(List<Waiting> waiting, int joined) {
    public static final AnswerQueue EMPTY = new AnswerQueue(List.of(), 0);

    /**
     * An answer in the queue.
     *
     * @param number tells it from an answer that says the same
     * @param served whether it has done its job without being used up, as in a {@code can}, and so is not left over
     */
    public record Waiting(int number, ScriptedAnswer answer, boolean served) {}

    public AnswerQueue plus(List<ScriptedAnswer> answers) {
        List<Waiting> all = new ArrayList<>(waiting);
        for (int i = 0; i < answers.size(); i++) {
            all.add(new Waiting(joined + i, answers.get(i), false));
        }
        return new AnswerQueue(List.copyOf(all), joined + answers.size());
    }

    public AnswerQueue without(List<Waiting> used) {
        Set<Integer> numbers = used.stream().map(Waiting::number).collect(toSet());
        return new AnswerQueue(
                waiting.stream()
                        .filter(each -> !numbers.contains(each.number()))
                        .toList(),
                joined);
    }

    /** With the answers that pass the test marked as having served. */
    public AnswerQueue served(Predicate<Waiting> test) {
        return new AnswerQueue(
                waiting.stream()
                        .map(each -> test.test(each) ? new Waiting(each.number(), each.answer(), true) : each)
                        .toList(),
                joined);
    }

    public boolean has(Waiting answer) {
        return waiting.stream().anyMatch(each -> each.number() == answer.number());
    }

    public List<ScriptedAnswer> leftOver() {
        return waiting.stream()
                .filter(each -> !each.served())
                .map(Waiting::answer)
                .toList();
    }

    /** With several answers in the place of one. */
    public AnswerQueue replacing(Waiting old, List<ScriptedAnswer> answers) {
        List<Waiting> all = new ArrayList<>(waiting);
        int place = all.indexOf(old);
        all.remove(place);
        all.addAll(place, new AnswerQueue(List.of(), joined).plus(answers).waiting());
        return new AnswerQueue(List.copyOf(all), joined + answers.size());
    }
}
