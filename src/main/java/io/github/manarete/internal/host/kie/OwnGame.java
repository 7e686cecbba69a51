package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.HostRequest;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.engine.Triggers;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.game.stack.ResolveTop;
import io.github.manarete.internal.game.stack.StackTriggers;
import io.github.manarete.internal.game.turn.HoldPriority;
import io.github.manarete.internal.game.turn.StateBasedActions;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Chain;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is kept for a host that takes the turns and gives priority itself.
 *
 * @param waiting what has triggered. It is kept out of the game, since the host may use a stack of its own
 * @param turn the number of the turn in which that was
 * @param stacking whether a request or an action is under way, which puts what triggers on the game's stack
 */
record OwnGame(Chain<WaitingTriggers.Waiting> waiting, int turn, boolean stacking) {
    static final OwnGame NEW = new OwnGame(Chain.empty(), 0, false);

    /** As {@code Priority}, but where a player would get priority, all pass or the host takes over. */
    @SavedAs("kie.OwnGame.Requested")
    private record Requested(HostRequest request, int historyAtLastCheck) implements Task {
        @Override
        public void run(TaskContext game) {
            int history = game.thisTurn().size();
            Optional<Task> actions = history == historyAtLastCheck ? Optional.empty() : StateBasedActions.due(game);
            if (actions.isPresent()) {
                game.push(actions.get(), new Requested(request, history));
            } else if (request != HostRequest.STATE_BASED_ACTIONS) {
                Triggers.collect(game, List.of(new GameState()));
                useTheStack(game);
            }
        }

        private void useTheStack(TaskContext game) {
            if (!WaitingTriggers.of(game).isEmpty()) {
                game.push(new StackTriggers(), new Requested(request, -1));
            } else if (request != HostRequest.STACK_TRIGGERS
                    && !game.all(StackObject.class).isEmpty()) {
                HostRequest next = request == HostRequest.RESOLVE_TOP ? HostRequest.STACK_TRIGGERS : request;
                game.push(new ResolveTop(), new Requested(next, -1));
            }
        }
    }

    /** Begins a request, in a game that waits for nothing. */
    OwnGame request(GameControls game, HostRequest request) {
        if (request == HostRequest.RESOLVE_TOP || request == HostRequest.RESOLVE_STACK) {
            requireCast(game);
        }
        Chain<WaitingTriggers.Waiting> all = atRest(game).waiting();
        if (!all.isEmpty()) {
            game.put(new WaitingTriggers(all));
        }
        game.push(new Requested(request, -1));
        return new OwnGame(Chain.empty(), game.turn().number(), true);
    }

    private static void requireCast(Board board) {
        for (GameObject spell : board.in(Zone.STACK)) {
            if (board.find(StackObject.class, spell.id()) == null) {
                throw new IllegalAnswerException(
                        "601.2",
                        spell + " was never cast, so it has no modes or targets. Put it in a hand, and insert an"
                                + " Action.Cast");
            }
        }
    }

    /** Who takes an action for which nobody was asked: the controller of its object. Empty for any other answer. */
    static OptionalInt actor(Board board, Answer answer) {
        int id;
        if (answer instanceof Action.Cast cast) {
            id = cast.object();
        } else if (answer instanceof Action.PlayLand play) {
            id = play.object();
        } else if (answer instanceof Action.Activate activate) {
            id = activate.object();
        } else if (answer instanceof Action.ActivateForMana activate) {
            id = activate.object();
        } else {
            return OptionalInt.empty();
        }
        GameObject object = board.object(id);
        if (object == null) {
            throw new IllegalAnswerException("400.7", "there is no object with the id " + id);
        }
        return OptionalInt.of(object.controller());
    }

    /** Gives a player priority for one action, in a game that waits for nothing. */
    OwnGame givePriority(GameControls game, int player) {
        if (game.player(player).lost()) {
            throw new IllegalAnswerException("800.4a", game.player(player) + " has left the game");
        }
        OwnGame before = atRest(game);
        game.push(new HoldPriority(player, 0));
        game.run();
        return new OwnGame(before.waiting(), before.turn(), true);
    }

    /** Hands the game back to the host, unless a question about a request or an action is open. */
    OwnGame atRest(GameControls game) {
        Question question = game.question();
        if (question != null && question.kind() == Question.Kind.PRIORITY) {
            game.interrupt();
        } else if (question != null && stacking) {
            return this;
        }
        int now = game.all(Turn.class).stream().mapToInt(Turn::number).sum();
        Chain<WaitingTriggers.Waiting> earlier = now == turn ? waiting : Chain.empty();
        OwnGame rest = new OwnGame(earlier.pushAll(WaitingTriggers.of(game).toList()), now, false);
        game.remove(new WaitingTriggers(Chain.empty()));
        return rest;
    }
}
