package io.github.manarete.internal.change;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.consult.RuleFailure;
import io.github.manarete.internal.cost.ProduceMana;
import io.github.manarete.internal.engine.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Small changes to players and permanents. One to an object that has left in the same batch does nothing. */
public final class Changes {
    /** The most mana that one pool may hold. */
    public static final int MOST_MANA = 10_000;

    private Changes() {}

    public static void life(Driver driver, int player, int change) {
        Player now = driver.player(player);
        driver.put(now.withLife(saturated((long) now.life() + change)));
    }

    public static void tap(Driver driver, int permanent, boolean tapped) {
        status(driver, permanent, status -> status.withTapped(tapped));
    }

    public static void markDamage(Driver driver, int permanent, int amount) {
        status(driver, permanent, status -> status.withDamage(saturated((long) status.damage() + amount)));
    }

    public static void deathtouch(Driver driver, int permanent) {
        status(driver, permanent, status -> status.withDeathtouched(true));
    }

    public static void addCounters(Driver driver, Entity holder, String kind, int amount) {
        if (driver.exists(holder)) {
            driver.put(driver.counters(holder.id()).plus(kind, amount, driver.newId()));
        }
    }

    public static void removeCounters(Driver driver, Entity holder, String kind, int amount) {
        if (driver.exists(holder)) {
            putCounters(driver, driver.counters(holder.id()).minus(kind, amount));
        }
    }

    /** No counters is no fact. */
    public static void putCounters(Driver driver, Counters counters) {
        if (counters.piles().isEmpty()) {
            driver.remove(counters);
        } else {
            driver.put(counters);
        }
    }

    public static void addMana(Driver driver, AddMana event) {
        List<ManaPool.Unit> units = new ArrayList<>(driver.pool(event.player()).units());
        if ((long) units.size() + event.amount() > MOST_MANA) {
            throw new RuleFailure("a mana pool would hold more than " + MOST_MANA + " mana", null);
        }
        units.addAll(ProduceMana.units(event));
        driver.put(new ManaPool(event.player(), units));
    }

    /** Attaching gives a new timestamp (613.7e). */
    public static void attach(Driver driver, int attachment, int host) {
        GameObject object = driver.find(GameObject.class, attachment);
        if (object != null) {
            driver.put(new Attachment(attachment, host));
            driver.put(object.withBasis(object.basis().withTimestamp(driver.newId())));
        }
    }

    private static void status(Driver driver, int permanent, UnaryOperator<Status> change) {
        GameObject object = driver.find(GameObject.class, permanent);
        if (object != null && object.permanent()) {
            driver.put(change.apply(driver.status(permanent)));
        }
    }

    private static int saturated(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }
}
