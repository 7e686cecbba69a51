package io.github.manarete.internal.game.choices;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.combat.DeclarationCheck;
import io.github.manarete.internal.game.engine.Answers;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.turn.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The legal answers to a game's pending question. A question offers what its own step allows, but an action is several
 * questions, and may prove impossible at the last. Here, whatever is listed can be completed, and whatever can be
 * completed is listed. Nothing is worked out until it is asked for, and the game does not change.
 */
public final class Choices {
    private final GameControls game;
    private final Question question;
    private @Nullable DeclarationCheck judge;

    /**
     * How a choice of several options may go on.
     *
     * @param more the places of the options that may be picked next
     * @param enough whether the picks so far are a legal answer as they stand
     */
    public record Stage(List<Integer> more, boolean enough) {
        public Stage {
            more = List.copyOf(more);
        }
    }

    /**
     * Valid for as long as the game stays at this question.
     *
     * @throws IllegalAnswerException if the game is over
     */
    public Choices(GameControls game) {
        Question pending = game.question();
        if (pending == null) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
        this.game = game;
        this.question = pending;
    }

    public Question question() {
        return question;
    }

    /** Whether this answer, of any shape, is legal and leaves a way to finish the action that it is part of. */
    public boolean legal(Answer answer) {
        if (answer instanceof Action.Concede concede) {
            return Actions.refusals(game, question.player(), concede).isEmpty();
        }
        if (!Answers.faults(question, answer).isEmpty()) {
            return false;
        }
        if (declaration()) {
            return judge().legal(((Answer.Picks) answer).places());
        }
        return answer instanceof Action action
                ? new LegalActions(game, question.player()).legal(action)
                : !(Completion.fallible(game, question) || answer instanceof Answer.Name)
                        || new Completion(game).of(answer) == Completion.Outcome.COMPLETES;
    }

    /** What {@link #legal} must agree with: it takes no short cut, but gives the answer to the game in imagination. */
    public boolean playsOut(Answer answer) {
        return new Completion(game, false).of(answer) == Completion.Outcome.COMPLETES;
    }

    /** Whether some answers finish the action that the question is part of. */
    public boolean completable() {
        return new Completion(game).ofStep(() -> {}) == Completion.Outcome.COMPLETES;
    }

    /** The legal actions, passing first; none unless a player has priority. Conceding is left out. */
    public List<Action> actions(boolean manaAbilities) {
        return candidates(manaAbilities).stream().filter(this::legal).toList();
    }

    /** Legal answers of any shape, the smallest first. Only the first 100,000 of the right form are tried. */
    public List<Answer> list(int most) {
        Stream<? extends Answer> legal =
                switch (question.kind().shape()) {
                    case ACTION -> actions(false).stream();
                    case NUMBER -> numbers().mapToObj(Answer.Quantity::new);
                    default ->
                        StreamSupport.stream(Answers.all(question).spliterator(), false)
                                .limit(100_000)
                                .filter(this::legal);
                };
        return legal.limit(most).map(Answer.class::cast).toList();
    }

    /** Whether a player has priority and can only pass, mana abilities aside. It stops at the first other action. */
    public boolean onlyPass() {
        return question.kind() == Question.Kind.PRIORITY
                && candidates(false).stream().noneMatch(action -> !(action instanceof Action.Pass) && legal(action));
    }

    /** Actions among which are all the legal ones, for a caller who needs to know of only a few. */
    public List<Action> candidates(boolean manaAbilities) {
        return question.kind() == Question.Kind.PRIORITY
                ? new LegalActions(game, question.player()).candidates(manaAbilities)
                : List.of();
    }

    /** Whether a number is asked for, and all in its range are legal. */
    public boolean takesAnyNumber() {
        return question.kind().shape() == Question.Shape.NUMBER && !Completion.fallible(game, question);
    }

    /** The legal numbers, lowest first; none unless a number is asked for. */
    public IntStream numbers() {
        if (question.kind().shape() != Question.Shape.NUMBER) {
            return IntStream.empty();
        }
        if (takesAnyNumber()) {
            return IntStream.rangeClosed(question.min(), question.max());
        }
        IntStream.Builder numbers = IntStream.builder();
        boolean paidForLess = false;
        for (int number = question.min(); number <= question.max(); number++) {
            Completion.Outcome outcome = new Completion(game).of(new Answer.Quantity(number));
            if (outcome == Completion.Outcome.COMPLETES) {
                numbers.add(number);
                paidForLess = true;
            } else if (outcome == Completion.Outcome.SHORT_OF_MANA
                    && (question.kind() == Question.Kind.X
                            ? Completion.costsMoreFrom(game, question, number)
                            : paidForLess)) {
                break;
            }
        }
        return numbers.build();
    }

    /** For a question that takes picks, one at a time: what may follow these. Begin with none. */
    public Stage after(List<Integer> picked) {
        if (declaration()) {
            return new Stage(judge().after(picked), legal(new Answer.Picks(picked)));
        }
        List<Integer> more = new ArrayList<>();
        for (int place = 0;
                picked.size() < question.max() && place < question.options().size();
                place++) {
            if (!picked.contains(place)
                    && (!Completion.fallible(game, question)
                            || including(Stream.concat(picked.stream(), Stream.of(place))
                                            .toList())
                                    .isPresent())) {
                more.add(place);
            }
        }
        return new Stage(more, legal(new Answer.Picks(picked)));
    }

    /** A legal answer that has these picks among its own. */
    public Optional<Answer> including(List<Integer> picked) {
        if (declaration()) {
            return Optional.of(judge().nearest(picked))
                    .filter(nearest -> ((Answer.Picks) nearest).places().containsAll(picked));
        }
        return Stream.concat(Stream.of(new Answer.Picks(picked)), Completion.supersets(question, picked))
                .distinct()
                .filter(this::legal)
                .findFirst()
                .or(() -> Optional.ofNullable(question.suggestion())
                        .filter(usual -> usual instanceof Answer.Picks picks
                                && picks.places().containsAll(picked)
                                && legal(usual)));
    }

    /** For a declaration of attackers or blockers: a legal one with as many of these picks as can be. */
    public Answer nearest(List<Integer> picked) {
        return judge().nearest(picked);
    }

    /** Whether attackers or blockers are to be declared. */
    public boolean declaration() {
        return question.kind() == Question.Kind.ATTACKERS || question.kind() == Question.Kind.BLOCKERS;
    }

    private DeclarationCheck judge() {
        if (judge == null) {
            judge = DeclarationCheck.of(game, question);
        }
        return judge;
    }
}
