package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Which actions a player with priority should weigh, and how much each must gain. */
enum Occasion {
    /** The player's own main phase before combat, with nothing on the stack. */
    FIRST_MAIN,
    SECOND_MAIN,
    /** Blockers have been declared in a combat that the player is part of. */
    COMBAT,
    /** Another player's spell or ability is about to resolve. */
    RESPONSE,
    /** The end step before the player's turn, when mana that is not spent is lost. */
    LAST_CHANCE,
    NONE;

    /** On a higher stack, it would take too long to see what a response does. */
    private static final int HIGHEST_STACK = 4;

    private static final double ANY_GAIN = 0.05;

    static Occasion of(Board board, int player) {
        List<StackObject> stack = board.all(StackObject.class);
        if (!stack.isEmpty()) {
            StackObject top = stack.get(stack.size() - 1);
            boolean matters =
                    top.kind() == StackObject.Kind.SPELL || !top.targets().isEmpty();
            return top.controller() != player && matters && stack.size() <= HIGHEST_STACK ? RESPONSE : NONE;
        }
        Turn turn = board.turn();
        boolean active = turn.active() == player;
        return switch (turn.step()) {
            case MAIN1 -> active ? FIRST_MAIN : NONE;
            case MAIN2 -> active ? SECOND_MAIN : NONE;
            case BLOCKERS ->
                board.all(Attacker.class).stream().anyMatch(attacker -> active || attacker.defendingPlayer() == player)
                        ? COMBAT
                        : NONE;
            case END -> !active && board.playerAfter(turn.active()) == player ? LAST_CHANCE : NONE;
            default -> NONE;
        };
    }

    static boolean ownMainPhase(Board board, int player) {
        return board.turn().active() == player && board.turn().step().main();
    }

    /** What could as well be done later must gain more to be done now, and what would be wasted may seem to lose. */
    double leastGain(Board board, Action action) {
        if (action instanceof Action.PlayLand play
                && cardOf(board, play.object()).land()) {
            return -2.5;
        }
        if (this == SECOND_MAIN
                && action instanceof Action.Cast cast
                && cardOf(board, cast.object()).sorcery()) {
            return -0.5;
        }
        return switch (this) {
            case FIRST_MAIN -> canWait(board, action) ? 1 : ANY_GAIN;
            case SECOND_MAIN -> canWait(board, action) ? 0.5 : ANY_GAIN;
            case COMBAT -> 1.5;
            case RESPONSE -> 2;
            case LAST_CHANCE, NONE -> ANY_GAIN;
        };
    }

    private static boolean canWait(Board board, Action action) {
        if (action instanceof Action.Activate activate) {
            GameObject source = cardOf(board, activate.object());
            return activate.ability() < source.abilities().size()
                    && source.abilities().get(activate.ability()).behavior() instanceof Behavior.Activated ability
                    && ability.speed() == Behavior.Speed.ANY_TIME
                    && !source.land();
        }
        return action instanceof Action.Cast cast
                && cardOf(board, cast.object()).instant();
    }

    private static GameObject cardOf(Board board, int id) {
        return Objects.requireNonNullElse(board.object(id), GameObject.NONE);
    }

    /** The legal actions that pass a test, but one of each that are alike, and never passing. */
    static List<Action> distinct(GameControls game, Predicate<Action> wanted) {
        Choices choices = new Choices(game);
        Set<Object> seen = new HashSet<>();
        return choices.candidates(false).stream()
                .filter(action -> !(action instanceof Action.Pass) && wanted.test(action))
                .filter(action -> !seen.contains(likeness(game, action)) && choices.legal(action))
                .filter(action -> seen.add(likeness(game, action)))
                .toList();
    }

    private static Object likeness(Board board, Action action) {
        if (action instanceof Action.Cast cast) {
            return likeness(board, "cast", cast.object(), cast.face());
        } else if (action instanceof Action.PlayLand play) {
            return likeness(board, "play", play.object(), play.face());
        }
        return action instanceof Action.Activate activate
                ? likeness(board, "activate", activate.object(), activate.ability())
                : action;
    }

    private static Object likeness(Board board, String verb, int id, int part) {
        GameObject object = board.object(id);
        return List.of(verb, object == null || object.faceDown() ? id : Worth.likeness(board, object), part);
    }
}
