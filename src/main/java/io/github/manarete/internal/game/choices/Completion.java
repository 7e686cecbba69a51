package io.github.manarete.internal.game.choices;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.internal.game.cost.PayCost;
import io.github.manarete.internal.game.engine.Answers;
import io.github.manarete.internal.game.engine.Arrangements;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.model.state.Reads;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches, in imagination, for answers that carry an action to its end. */
final class Completion {
    /** Up to so many subsets of one question are all tried; beyond that, enough to try every option and size. */
    static final int MOST_SUBSETS = 256;

    /** A spell may cost less from some mana value on (202.3e). Up to this X, a larger one is tried for that. */
    private static final int MOST_X_FOR_A_DISCOUNT = 10;

    private final GameControls game;
    private final boolean probes;

    /** How a line of play ends. Of several, the one that comes first here counts. */
    enum Outcome {
        COMPLETES,
        FAILS,
        /** A part of the cost other than mana cannot be paid. */
        UNPAYABLE,
        SHORT_OF_MANA;

        Outcome or(Outcome other) {
            return compareTo(other) <= 0 ? this : other;
        }
    }

    Completion(GameControls game) {
        this(game, true);
    }

    /** @param probes whether an action may be left once nothing more in it can fail */
    Completion(GameControls game, boolean probes) {
        this.game = game;
        this.probes = probes;
    }

    /** Whether an answer to this question may be refused, at once or later in the same action. */
    static boolean fallible(GameControls game, Question question) {
        return switch (question.kind()) {
            case PRIORITY, CAST, DIVIDE -> true;
            // Several targets may have to go together.
            case TARGETS -> question.max() > 1 || midAction(game);
            default -> midAction(game);
        };
    }

    /** Whether the pending question is part of an action, or of a payment, that must be finished (601.2h, 733.1). */
    static boolean midAction(GameControls game) {
        Question question = game.question();
        if (question == null || question.kind() == Question.Kind.PRIORITY) {
            return false;
        }
        return question.announcing()
                || question.kind() == Question.Kind.FACE
                || question.kind() == Question.Kind.PAY
                || paying(game);
    }

    private static boolean paying(GameControls game) {
        for (Task task : game.snapshot().progress().tasks()) {
            if (PayCost.underWay(task)) {
                return true;
            }
        }
        return false;
    }

    /** What can come of this answer to the pending question. */
    Outcome of(Answer answer) {
        return game.imagine(() -> after(() -> game.answer(answer)));
    }

    /** What can come of a step that plays the game on. */
    Outcome ofStep(Runnable step) {
        return game.imagine(() -> after(step));
    }

    /** What can come of this task, with nothing after it. */
    Outcome of(Task task) {
        return game.alone(task, () -> after(game::run));
    }

    private Outcome after(Runnable step) {
        if (probes) {
            game.probe();
        }
        try {
            step.run();
        } catch (IllegalAnswerException e) {
            return failure(e.refusals());
        }
        Question question = game.question();
        if (question == null || !midAction(game)) {
            return Outcome.COMPLETES;
        }
        Outcome best = Outcome.SHORT_OF_MANA;
        for (Iterator<Answer> answers = worthTrying(question); answers.hasNext() && best != Outcome.COMPLETES; ) {
            Answer answer = answers.next();
            // Each line is imagined apart, so that the rules which fire on all of them are not taken for a loop.
            long outer = game.reads().begin();
            Outcome outcome = of(answer);
            boolean choicesRead = (game.reads().end(outer) & Reads.CHOICES) != 0;
            if (outcome.compareTo(Outcome.UNPAYABLE) >= 0 && aimsOnly(question) && !choicesRead) {
                // The cost did not depend on this choice, so no other helps.
                return outcome;
            }
            best = best.or(outcome);
            if (outcome == Outcome.SHORT_OF_MANA
                    && answer instanceof Answer.Quantity number
                    && costsMoreFrom(game, question, number.value())) {
                break;
            }
        }
        return best;
    }

    /** Whether no larger number can be paid for, if this one cannot. */
    static boolean costsMoreFrom(GameControls game, Question question, int number) {
        TotalCost any = new TotalCost(question.player(), question.source(), null, Casting.NONE, List.of());
        return question.kind() == Question.Kind.X
                && (number >= MOST_X_FOR_A_DISCOUNT || !game.couldMatch(AgendaGroup.COSTS, any));
    }

    private static boolean aimsOnly(Question question) {
        return question.kind() == Question.Kind.TARGETS || question.kind() == Question.Kind.MODES;
    }

    private static Outcome failure(List<Refusal> refusals) {
        List<String> rules = refusals.size() == 1 ? refusals.get(0).rules() : List.of();
        return rules.equals(List.of("601.2h", "118.3"))
                ? Outcome.SHORT_OF_MANA
                : rules.contains("601.2h") ? Outcome.UNPAYABLE : Outcome.FAILS;
    }

    private static Iterator<Answer> worthTrying(Question question) {
        return switch (question.kind().shape()) {
            case SUBSET ->
                Stream.concat(Stream.ofNullable(question.suggestion()), supersets(question, List.of()))
                        .iterator();
            // No cost depends on an order or on the size of a share.
            case ORDER, DIVISION ->
                List.of(Answers.all(question).iterator().next()).iterator();
            case ACTION, PAYMENT, NUMBER -> Answers.all(question).iterator();
        };
    }

    /** Answers that have these picks among theirs, smallest first. */
    static Stream<Answer> supersets(Question question, List<Integer> picked) {
        List<Integer> rest = IntStream.range(0, question.options().size())
                .filter(place -> !picked.contains(place))
                .boxed()
                .toList();
        int fewest = Math.max(0, question.min() - picked.size());
        int most = Math.min(rest.size(), question.max() - picked.size());
        Stream<List<Integer>> runs = IntStream.range(0, fewest > most ? 0 : rest.size())
                .mapToObj(start -> run(start, Math.min(most, Math.max(1, fewest)), rest.size()));
        Stream<List<Integer>> sizes = IntStream.rangeClosed(fewest, most).mapToObj(size -> run(0, size, rest.size()));
        return Stream.concat(
                        Arrangements.subsets(rest.size(), fewest, most).limit(MOST_SUBSETS), Stream.concat(runs, sizes))
                .distinct()
                .map(more -> new Answer.Picks(
                        Stream.concat(picked.stream(), more.stream().map(rest::get))
                                .toList()));
    }

    private static List<Integer> run(int start, int size, int count) {
        return IntStream.range(start, start + size)
                .map(place -> place % count)
                .sorted()
                .boxed()
                .toList();
    }
}
