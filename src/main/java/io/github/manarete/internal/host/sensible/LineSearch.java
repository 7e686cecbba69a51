package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.host.secrets.Redeal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Tries answers out in a game whose unseen cards have been dealt afresh. Each line runs until the stack is empty and
 * any blocked combat is over, with every player passing. Its budget counts answers, never time.
 */
final class LineSearch {
    /** How many answers may be imagined for one decision, after which each line that has begun is only finished. */
    private static final int BUDGET = 400;

    /** A line is judged as it stands after so many answers. */
    private static final int LONGEST = 60;

    /** How many of another player's answers are tried, of which the worst is expected. */
    private static final int MOST_REPLIES = 3;

    /** How many actions may follow the first in one line: see {@link #followUp}. */
    private static final int MOST_FOLLOW_UPS = 2;

    /** What it is worth to have used a card, for the good that nothing here can see. */
    private static final double TEMPO = 0.35;

    private final GameControls game;
    private final int player;
    private final Evaluation evaluation;
    private final int firstNewId;

    /** For each object that has set up a delayed trigger, whether that loses the game. */
    private final Map<String, Boolean> fatal = new HashMap<>();

    private int steps;
    private int followUps;

    private LineSearch(GameControls game, int player, Evaluation evaluation) {
        this.game = game;
        this.player = player;
        this.evaluation = evaluation;
        this.firstNewId = game.snapshot().progress().nextId();
    }

    /** Searches in what {@code forkFor} would give, but in imagination, which spares a second session. */
    static Line run(GameControls game, int player, long seed, Evaluation evaluation, Function<LineSearch, Line> work) {
        LineSearch search = new LineSearch(game, player, evaluation);
        Object asked = Line.gist(Objects.requireNonNull(game.question()));
        return search.imagined(() -> {
            Redeal.of(game, player, seed);
            Question question = game.question();
            return question != null && Line.gist(question).equals(asked) ? work.apply(search) : Line.NONE;
        });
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
            if (tried > 0
                    && steps >= until
                    && (steps >= 2 * BUDGET || !best.moves().isEmpty())) {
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
                    return begun > 0 && question.player() == player ? followUp(until, length) : judged();
                }
                give(Action.PASS);
            } else if (game.decidingFor(question.player()) == player) {
                return best(Shortlist.of(game, question), until, length);
            } else {
                return worstReply(question, until, length);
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

    /**
     * Mana in the pool is worth what it buys, and a land that makes none what it fetches. That action is not planned,
     * but found again when its time comes.
     */
    private Line followUp(int until, int length) {
        if (followUps >= MOST_FOLLOW_UPS || spent() || !Occasion.ownMainPhase(game, player)) {
            return judged();
        }
        boolean mana = game.pool(player).units().size() > 1;
        Set<Integer> lands = game.in(Zone.BATTLEFIELD, player).stream()
                .filter(land -> land.id() >= firstNewId && land.land() && !Worth.makesMana(land))
                .map(GameObject::id)
                .collect(Collectors.toSet());
        if (!mana && lands.isEmpty()) {
            return judged();
        }
        List<Action> actions = Occasion.distinct(
                game,
                action -> action instanceof Action.Activate activate
                        ? lands.contains(activate.object())
                        : mana && action instanceof Action.Cast);
        followUps++;
        try {
            Line next = best(actions, until, length);
            return judged().or(new Line(next.worth(), List.of()));
        } finally {
            followUps--;
        }
    }

    private Line worstReply(Question question, int until, int length) {
        Line worst = Line.NONE;
        int replies = 0;
        for (Answer answer : Shortlist.of(game, question)) {
            if (replies >= MOST_REPLIES || (replies > 0 && steps >= until) || steps >= 2 * BUDGET) {
                break;
            }
            Line line = imagined(() -> {
                give(answer);
                return onwards(until, length + 1);
            });
            if (!line.equals(Line.NONE)) {
                worst = replies++ == 0 || line.worth() < worst.worth() ? line : worst;
            }
        }
        return worst;
    }

    /** Whether the line has set up a delayed trigger that the player would not survive, such as a debt past paying. */
    private boolean doomed() {
        for (LastingEffect effect : game.all(LastingEffect.class)) {
            if (effect.id() >= firstNewId
                    && effect.controller() == player
                    && effect.definition().behavior() instanceof Behavior.Triggered trigger
                    && trigger.watches().equals(BeginStep.class.getSimpleName())
                    && fatal.computeIfAbsent(
                            effect.context().source().name(),
                            name -> imagined(() -> waitFor(effect)).worth() < 0)) {
                return true;
            }
        }
        return false;
    }

    /** Plays on idly until the effect is over. The line is worth 0 if the player is still in the game. */
    private Line waitFor(LastingEffect effect) {
        for (int length = 0; length < LONGEST * game.players().size(); length++) {
            Question question = game.question();
            if (question == null
                    || (game.find(LastingEffect.class, effect.id()) == null
                            && question.kind() == Question.Kind.PRIORITY
                            && settled())) {
                break;
            }
            give(Shortlist.of(game, question).get(0));
        }
        return game.player(player).lost() ? Line.NONE : new Line(0, List.of());
    }

    private void give(Answer answer) {
        steps++;
        game.answer(answer);
    }

    private Line judged() {
        return new Line((doomed() ? Worth.DEFEAT : 0) + evaluation.of(game, player), List.of());
    }
}
