package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Tries answers out in a game whose unseen cards have been dealt afresh. Each line runs until the stack is empty and
 * any blocked combat is over, with every player passing. Its budget counts answers, never time.
 */
final class LineSearch {
    /** How many answers may be imagined for one decision, after which each line that has begun is only finished. */
    static final int BUDGET = 400;

    /** A line is judged as it stands after so many answers. */
    private static final int LONGEST = 60;

    /** So many spells that make mana may be followed by what it pays for. */
    private static final int MOST_FOLLOW_UPS = 2;

    /** What it is worth to have used a card, for the good that nothing here can see. */
    private static final double TEMPO = 0.35;

    private final GameControls game;
    private final int player;
    private final Evaluation evaluation;
    private int steps;
    private int followUps;

    LineSearch(GameControls game, int player, Evaluation evaluation) {
        this.game = game;
        this.player = player;
        this.evaluation = evaluation;
    }

    /** What comes of passing from here on. */
    Line idle() {
        return imagined(() -> onwards(0, 0));
    }

    /** The best line that begins with an action, which may take its share of what is left of the budget. */
    Line action(Action action, int among) {
        Line line = after(action, steps + (BUDGET - steps) / among, 0);
        return action instanceof Action.Cast ? line.plus(TEMPO) : line;
    }

    boolean spent() {
        return steps >= BUDGET;
    }

    /** The best line that begins with one of these answers to the pending question. */
    Line best(List<Answer> answers) {
        return best(answers, BUDGET, 0);
    }

    /** @param until the count of steps after which the first answer that works is taken */
    private Line best(List<? extends Answer> answers, int until, int length) {
        Line best = Line.NONE;
        for (int tried = 0; tried < answers.size(); tried++) {
            if (tried > 0 && steps >= until && (steps >= 2 * BUDGET || !best.moves().isEmpty())) {
                break;
            }
            best = best.or(after(answers.get(tried), steps + (until - steps) / (answers.size() - tried), length));
        }
        return best;
    }

    private Line after(Answer answer, int until, int length) {
        Question question = Objects.requireNonNull(game.question());
        Line line = imagined(() -> {
            give(answer);
            return onwards(until, length + 1);
        });
        return line.equals(Line.NONE) ? line : line.after(question, answer);
    }

    private Line imagined(Supplier<Line> trial) {
        try {
            return game.imagine(trial);
        } catch (IllegalAnswerException e) {
            return Line.NONE;
        } catch (RuleFailure e) {
            // A line that goes past a limit is avoided. A rule that throws is its author's to hear of.
            if (e.getCause() != null) {
                throw e;
            }
            return Line.NONE;
        }
    }

    private Line onwards(int until, int begun) {
        for (int length = begun; length < LONGEST; length++) {
            Question question = game.question();
            if (question == null) {
                break;
            } else if (question.kind() == Question.Kind.PRIORITY) {
                if (settled()) {
                    return begun > 0 && hasManaToSpend(question) ? followUp(until, length) : judged();
                }
                give(Action.PASS);
            } else if (game.decidingFor(question.player()) == player) {
                return best(Shortlist.of(game, question), until, length);
            } else {
                answerForAnother(question);
            }
        }
        return judged();
    }

    private boolean settled() {
        Step step = game.turn().step();
        return game.all(StackObject.class).isEmpty()
                && ((step != Step.BLOCKERS && step != Step.FIRST_STRIKE_DAMAGE)
                        || game.all(Attacker.class).isEmpty());
    }

    private boolean hasManaToSpend(Question question) {
        return question.player() == player
                && followUps < MOST_FOLLOW_UPS
                && !spent()
                && game.pool(player).units().size() > 1;
    }

    /** Mana in the pool is worth only what it buys. That spell is not planned, but found again when its time comes. */
    private Line followUp(int until, int length) {
        List<Action> casts = Occasion.distinct(game, action -> action instanceof Action.Cast);
        followUps++;
        try {
            Line next = best(casts, until, length);
            return judged().or(new Line(next.worth(), List.of()));
        } finally {
            followUps--;
        }
    }

    private void answerForAnother(Question question) {
        List<Answer> answers = Shortlist.of(game, question);
        for (Answer answer : answers.subList(0, answers.size() - 1)) {
            if (new Choices(game).legal(answer)) {
                give(answer);
                return;
            }
        }
        give(answers.get(answers.size() - 1));
    }

    private void give(Answer answer) {
        steps++;
        game.answer(answer);
    }

    private Line judged() {
        return new Line(evaluation.of(game, player), List.of());
    }
}
