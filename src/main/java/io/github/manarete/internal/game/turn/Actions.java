package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.LandPlayed;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.cost.ChooseManaAbility;
import io.github.manarete.internal.game.cost.Purpose;
import io.github.manarete.internal.game.engine.Happen;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.legal.Activations;
import io.github.manarete.internal.game.legal.Plays;
import io.github.manarete.internal.game.stack.ActivateAbility;
import io.github.manarete.internal.game.stack.CastSpell;
import java.util.List;

/** Turns what a player with priority does into a task. */
public final class Actions {
    private Actions() {}

    /** What carries out an action other than passing and conceding. */
    public static Task task(Imagination game, int player, Action action) {
        if (action instanceof Action.Cast cast) {
            return CastSpell.by(player, object(game, cast.object()), cast.face(), null);
        }
        if (action instanceof Action.PlayLand play) {
            IllegalAnswerException.refuse(refusals(game, player, play));
            GameObject card = object(game, play.object());
            Entry entry = Entry.under(player);
            return Resolving.of(
                    Context.of(card, player, AbilityId.NONE),
                    Plays.usingPermissionForLand(game, player, Plays.face(card, play.face(), player)),
                    new Happen(List.of(
                            ZoneChange.of(card, Zone.BATTLEFIELD, ZoneChange.Reason.PLAYED)
                                    .with(entry.with(entry.basis().withFace(play.face()))),
                            new LandPlayed(player, card))));
        }
        if (action instanceof Action.Activate activate) {
            GameObject object = object(game, activate.object());
            return Activations.attempt(game, player, object, activate.ability(), false)
                            .manaAbility()
                    ? task(game, player, new Action.ActivateForMana(object.id(), List.of(activate.ability()), null))
                    : Resolving.announcing(
                            Context.of(object, player, AbilityId.NONE), new ActivateAbility(activate.ability()));
        }
        Action.ActivateForMana activation = (Action.ActivateForMana) action;
        return Resolving.announcing(
                Context.of(object(game, activation.object()), player, AbilityId.NONE),
                new ChooseManaAbility(activation, Purpose.OTHER, false));
    }

    /** Why a player may not even begin an action; empty if they may. Its costs and targets may still stop it. */
    public static List<Refusal> refusals(Imagination game, int player, Action action) {
        if (action instanceof Action.Concede concede) {
            return Concession.refusals(game, concede.player());
        }
        try {
            int id = action instanceof Action.Cast cast
                    ? cast.object()
                    : action instanceof Action.PlayLand play
                            ? play.object()
                            : action instanceof Action.Activate activate ? activate.object() : 0;
            GameObject object = action instanceof Action.Pass || action instanceof Action.ActivateForMana
                    ? GameObject.NONE
                    : object(game, id);
            return refusals(game, player, action, object, Now.timing(game, player, false));
        } catch (IllegalAnswerException e) {
            return e.refusals();
        }
    }

    /** The same, for a caller who has the action's object and the timing at hand. */
    public static List<Refusal> refusals(
            Imagination game, int player, Action action, GameObject object, Timing timing) {
        try {
            if (action instanceof Action.Cast cast) {
                Plays.Verdict verdict =
                        Plays.casting(game, player, Plays.face(object, cast.face(), player), null, timing);
                return verdict.ways().isEmpty() ? verdict.refusals() : List.of();
            }
            if (action instanceof Action.PlayLand play) {
                return Plays.playingLand(game, player, Plays.face(object, play.face(), player), timing);
            }
            if (action instanceof Action.Activate activate) {
                return game.refusals(Activations.attempt(game, player, object, activate.ability(), timing));
            }
            if (action instanceof Action.ActivateForMana activation) {
                ChooseManaAbility.check(game, player, activation);
            }
            return List.of();
        } catch (IllegalAnswerException e) {
            return e.refusals();
        }
    }

    private static GameObject object(Board board, int id) {
        GameObject object = board.object(id);
        if (object == null) {
            throw new IllegalAnswerException("400.7", "there is no object with the id " + id);
        }
        return object;
    }
}
