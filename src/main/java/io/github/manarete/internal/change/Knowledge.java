package io.github.manarete.internal.change;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Seen;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.engine.Driver;
import java.util.ArrayList;
import java.util.List;

/** Keeps track of who has seen which hidden card. */
public final class Knowledge {
    private Knowledge() {}

    public static void showToAll(Driver driver, GameObject card) {
        driver.players().forEach(player -> show(driver, card, player.id()));
    }

    public static void show(Driver driver, GameObject card, int player) {
        if ((card.zone() == Zone.LIBRARY || card.zone() == Zone.HAND || card.faceDown()) && driver.exists(card)) {
            Seen before = driver.find(Seen.class, card.id());
            List<Integer> players = new ArrayList<>(before == null ? List.of() : before.players());
            players.add(player);
            driver.put(new Seen(card.id(), players));
        }
    }

    /** Nobody knows any more which of these cards is which (701.20d). */
    public static void forget(Driver driver, List<GameObject> cards) {
        if (!driver.all(Seen.class).isEmpty()) {
            cards.forEach(card -> driver.remove(new Seen(card.id(), List.of())));
        }
    }
}
