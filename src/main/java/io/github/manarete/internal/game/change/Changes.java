package io.github.manarete.internal.game.change;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.cost.ProduceMana;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.model.numbers.Saturating;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Small changes to players and permanents. One to an object that has left in the same batch does nothing. */
public final class Changes {
    /** The most mana that one pool may hold. */
    public static final int MOST_MANA = 10_000;

    private Changes() {}

    public static void life(BoardEditor game, int player, int change) {
        Player now = game.player(player);
        game.put(now.withLife(Saturating.plus(now.life(), change)));
    }

    public static void tap(BoardEditor game, int permanent, boolean tapped) {
        status(game, permanent, status -> status.withTapped(tapped));
    }

    public static void markDamage(BoardEditor game, int permanent, int amount) {
        status(game, permanent, status -> status.withDamage(Saturating.plus(status.damage(), amount)));
    }

    public static void deathtouch(BoardEditor game, int permanent) {
        status(game, permanent, status -> status.withDeathtouched(true));
    }

    public static void addCounters(BoardEditor game, Entity holder, String kind, int amount) {
        if (game.exists(holder)) {
            game.put(game.counters(holder.id()).plus(kind, amount, game.newId()));
        }
    }

    public static void removeCounters(BoardEditor game, Entity holder, String kind, int amount) {
        if (game.exists(holder)) {
            putCounters(game, game.counters(holder.id()).minus(kind, amount));
        }
    }

    /** No counters is no fact. */
    public static void putCounters(BoardEditor game, Counters counters) {
        if (counters.piles().isEmpty()) {
            game.remove(counters);
        } else {
            game.put(counters);
        }
    }

    public static void addMana(BoardEditor game, AddMana event) {
        List<ManaPool.Unit> units = new ArrayList<>(game.pool(event.player()).units());
        if ((long) units.size() + event.amount() > MOST_MANA) {
            throw new RuleFailure("a mana pool would hold more than " + MOST_MANA + " mana", null);
        }
        units.addAll(ProduceMana.units(event));
        game.put(new ManaPool(event.player(), units));
    }

    /** Attaching gives a new timestamp (613.7e). */
    public static void attach(BoardEditor game, int attachment, int host) {
        GameObject object = game.find(GameObject.class, attachment);
        if (object != null) {
            game.put(new Attachment(attachment, host));
            game.put(object.withBasis(object.basis().withTimestamp(game.newId())));
        }
    }

    private static void status(BoardEditor game, int permanent, UnaryOperator<Status> change) {
        GameObject object = game.find(GameObject.class, permanent);
        if (object != null && object.permanent()) {
            game.put(change.apply(game.status(permanent)));
        }
    }
}
