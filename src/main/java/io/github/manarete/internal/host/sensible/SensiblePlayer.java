package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Plays to win, by trying each action in a game whose unseen cards are dealt afresh and judging what comes of it. Its
 * answers depend only on its seed and on what the player whom it answers for has been able to see.
 */
public final class SensiblePlayer {
    /** A turn has at most so many actions, and then it passes: some could gain a little for ever. */
    private static final int MOST_ACTIONS = 60;

    /** After so many searches in a turn, it gives the first answer on its shortlist. */
    private static final int MOST_SEARCHES = 150;

    /** After so many questions in a turn, a loop is going on through its own choices, and chance must end it. */
    private static final int MOST_CHOICES = 1_000;

    private final SplittableRandom seeds;
    private final Function<GameControls, Answer> lastResort;
    private final Evaluation evaluation = new Evaluation();

    /** The rest of the line that it chose, which it follows for as long as the game does. */
    private final Deque<Line.Move> plan = new ArrayDeque<>();

    /** The actions that gained nothing on the present occasion, which are not tried again on it. */
    private final Set<Object> rejected = new HashSet<>();

    private Object occasion = "";
    private int turn;
    private int actions;
    private int searches;
    private int choices;

    /** @param lastResort gives some legal answer */
    public SensiblePlayer(long seed, Function<GameControls, Answer> lastResort) {
        this.seeds = new SplittableRandom(seed);
        this.lastResort = lastResort;
    }

    /** A legal answer to the pending question. The game is left as it was. */
    public Answer answer(GameControls game) {
        Choices legal = new Choices(game);
        Question question = legal.question();
        if (game.turn().number() != turn) {
            turn = game.turn().number();
            actions = 0;
            searches = 0;
            choices = 0;
        }
        if (question.kind() == Question.Kind.PRIORITY) {
            return action(game, question.player());
        }
        if (++choices > MOST_CHOICES) {
            return lastResort.apply(game);
        }
        boolean own = game.decidingFor(question.player()) == question.player();
        if (own && legal.declaration()) {
            return question.kind() == Question.Kind.ATTACKERS
                    ? AttackPlan.declare(game, legal)
                    : BlockPlan.declare(game, legal);
        }
        Line.Move planned = plan.poll();
        if (planned != null && planned.question().equals(Line.gist(question)) && legal.legal(planned.answer())) {
            return planned.answer();
        }
        plan.clear();
        return preferences(game, question).stream()
                .filter(legal::legal)
                .findFirst()
                .orElseGet(() -> lastResort.apply(game));
    }

    private List<Answer> preferences(GameControls game, Question question) {
        if (Mulligans.asked(question)) {
            return List.of(Answer.pick(Mulligans.keeps(game, question.player()) ? 0 : 1));
        }
        if (turn == 0 && question.source().id() == 0) {
            return beforeTheGame(game, question);
        }
        List<Answer> answers = Shortlist.of(game, question);
        boolean combatDamage = question.kind() == Question.Kind.DIVIDE && !question.announcing();
        if (answers.size() == 1 || combatDamage || searches >= MOST_SEARCHES) {
            return answers;
        }
        Line line = search(game, game.decidingFor(question.player()), search -> search.best(answers));
        plan.addAll(line.moves());
        Line.Move first = plan.poll();
        return first == null
                ? answers
                : Stream.concat(Stream.of(first.answer()), answers.stream()).toList();
    }

    /** It takes the first turn, reveals a companion, and puts its worst cards on the bottom. */
    private static List<Answer> beforeTheGame(GameControls game, Question question) {
        int self = question.options().indexOf(new Option.Thing(game.player(question.player())));
        if (self >= 0) {
            return List.of(Answer.pick(self));
        }
        return question.min() == 0 && question.max() == 1
                ? List.of(Answer.pick(0), Answer.pick())
                : Shortlist.of(game, question);
    }

    private Action action(GameControls game, int player) {
        Occasion now = Occasion.of(game, player);
        // A player who is controlled does nothing for themselves.
        if (now == Occasion.NONE || actions >= MOST_ACTIONS || game.decidingFor(player) != player) {
            return Action.PASS;
        }
        List<Integer> stack =
                game.all(StackObject.class).stream().map(StackObject::id).toList();
        Object moment = List.of(turn, game.turn().step(), player, stack);
        if (!moment.equals(occasion)) {
            occasion = moment;
            rejected.clear();
        }
        plan.clear();
        // A land comes first, since it may pay for more.
        for (boolean lands : List.of(true, false)) {
            List<Action> open = Occasion.distinct(
                    game, action -> (action instanceof Action.PlayLand) == lands && !rejected.contains(action));
            Line line = open.isEmpty() ? Line.NONE : search(game, player, search -> best(game, search, now, open));
            if (!line.moves().isEmpty()) {
                plan.addAll(line.moves());
                actions++;
                return (Action) plan.remove().answer();
            }
        }
        return Action.PASS;
    }

    private Line best(GameControls game, LineSearch search, Occasion now, List<Action> open) {
        double idle = search.idle().worth();
        Line best = Line.NONE;
        for (int tried = 0; tried < open.size() && !search.spent(); tried++) {
            Action action = open.get(tried);
            Line line = search.action(action, open.size() - tried);
            if (line.worth() > idle + now.leastGain(game, action)) {
                best = best.or(line);
            } else {
                rejected.add(action);
            }
        }
        return best;
    }

    private Line search(GameControls game, int player, Function<LineSearch, Line> work) {
        searches++;
        return LineSearch.run(game, player, seeds.nextLong(), evaluation, work);
    }
}
