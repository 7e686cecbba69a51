package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Which answers have the form that a question asks for. */
public final class Answers {
    private Answers() {}

    /** The one possible answer, or null if there is a choice. */
    public static @Nullable Answer only(Question question) {
        int count = question.options().size();
        return switch (question.kind().shape()) {
            case ACTION, PAYMENT -> null;
            case NUMBER -> question.min() == question.max() ? new Answer.Quantity(question.min()) : null;
            case ORDER -> count <= 1 ? first(count) : null;
            case SUBSET ->
                (question.max() == 0 || question.min() == count) && !question.namesCard()
                        ? first(question.min())
                        : null;
            case DIVISION ->
                count == 1 || spare(question) == 0
                        ? inOrder(question).iterator().next()
                        : null;
        };
    }

    /**
     * Every answer, lazily, with any suggestion first; for a payment, only the automatic one. Actions are not listed
     * here.
     */
    public static Iterable<Answer> all(Question question) {
        Answer suggested = question.suggestion();
        return suggested == null
                ? inOrder(question)
                : () -> Stream.concat(
                                Stream.of(suggested),
                                StreamSupport.stream(inOrder(question).spliterator(), false)
                                        .filter(answer -> !answer.equals(suggested)))
                        .iterator();
    }

    private static Iterable<Answer> inOrder(Question question) {
        int count = question.options().size();
        return switch (question.kind().shape()) {
            case ACTION -> List.of(Action.PASS);
            case PAYMENT -> List.of(Answer.Payment.AUTOMATIC);
            case NUMBER ->
                () -> IntStream.rangeClosed(question.min(), question.max())
                        .<Answer>mapToObj(Answer.Quantity::new)
                        .iterator();
            case ORDER ->
                () -> Arrangements.orders(count).<Answer>map(Answer.Picks::new).iterator();
            case SUBSET ->
                () -> Arrangements.subsets(count, question.min(), question.max())
                        .<Answer>map(Answer.Picks::new)
                        .iterator();
            case DIVISION ->
                () -> Arrangements.divisions(count, spare(question))
                        .map(extra -> shares(question, extra))
                        .iterator();
        };
    }

    /** What is wrong with the form of an answer; empty if nothing is. */
    public static List<Refusal> faults(Question question, Answer answer) {
        boolean fits =
                switch (question.kind().shape()) {
                    case ACTION -> answer instanceof Action;
                    case PAYMENT -> answer instanceof Answer.Payment;
                    case NUMBER -> answer instanceof Answer.Quantity number && within(question, number.value());
                    case SUBSET, ORDER ->
                        answer instanceof Answer.Picks picks
                                ? fits(question, picks.places())
                                : answer instanceof Answer.Name && question.namesCard();
                    case DIVISION -> answer instanceof Answer.Shares shares && divides(question, shares.amounts());
                };
        return fits
                ? List.of()
                : List.of(Refusal.of(ruleOf(question.kind()), "'" + question.prompt() + "' needs " + wanted(question)));
    }

    /** An answer as it is kept for its task. A name is kept as a name, since what is on offer may change. */
    static Answer kept(Question question, Answer answer) {
        return question.namesCard() && answer instanceof Answer.Picks picks
                ? new Answer.Name(
                        ((Option.Word) question.options().get(picks.places().get(0))).word())
                : answer;
    }

    private static String wanted(Question question) {
        String range =
                question.min() == question.max() ? "" + question.min() : question.min() + " to " + question.max();
        return switch (question.kind().shape()) {
            case ACTION -> "an action";
            case PAYMENT -> "a payment";
            case NUMBER -> "the number " + range;
            case SUBSET, ORDER -> range + " of its " + question.options().size() + " options, each at most once";
            case DIVISION -> "a share for each option, no less than its least, that make " + range + " in all";
        };
    }

    private static String ruleOf(Question.Kind kind) {
        return switch (kind) {
            case PRIORITY -> "117.1";
            case PAY, X -> "601.2h";
            case WAY, OPTIONAL_COST, PHYREXIAN_LIFE -> "601.2b";
            case MODES -> "700.2";
            case TARGETS -> "601.2c";
            case DIVIDE -> "601.2d";
            case STACK_ORDER -> "603.3b";
            case REPLACEMENT -> "616.1";
            case ATTACKERS -> "508.1";
            case BLOCKERS -> "509.1";
            default -> "608.2d";
        };
    }

    private static boolean within(Question question, long number) {
        return number >= question.min() && number <= question.max();
    }

    private static boolean fits(Question question, List<Integer> places) {
        BitSet seen = new BitSet();
        for (int place : places) {
            if (place < 0 || place >= question.options().size() || seen.get(place)) {
                return false;
            }
            seen.set(place);
        }
        return within(question, places.size());
    }

    private static boolean divides(Question question, List<Integer> amounts) {
        return amounts.size() == question.options().size()
                && within(
                        question, amounts.stream().mapToLong(Integer::longValue).sum())
                && IntStream.range(0, amounts.size()).allMatch(place -> amounts.get(place) >= least(question, place));
    }

    private static Answer first(int count) {
        return new Answer.Picks(IntStream.range(0, count).boxed().toList());
    }

    private static int least(Question question, int place) {
        return ((Option.Share) question.options().get(place)).least();
    }

    private static int spare(Question question) {
        return question.max()
                - IntStream.range(0, question.options().size())
                        .map(place -> least(question, place))
                        .sum();
    }

    private static Answer shares(Question question, List<Integer> extra) {
        return new Answer.Shares(IntStream.range(0, extra.size())
                .mapToObj(place -> least(question, place) + extra.get(place))
                .toList());
    }
}
