package io.github.manarete.internal.change;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Seen;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.names.SavedAs;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The object with this id has changed zone. Those who could tell which card it was know the new object too. */
@SavedAs("change.Remembering")
public record Remembering(int id) implements Task {
    @Override
    public void run(Driver driver) {
        LastKnown gone = driver.find(LastKnown.class, id);
        GameObject card = gone == null ? null : driver.object(gone.successor());
        if (gone == null || card == null) {
            return;
        }
        GameObject old = gone.object();
        if (old.zone() == Zone.HAND) {
            leftHand(driver, old, card);
        } else if (card.zone() == Zone.LIBRARY && arrivedWithOthers(driver, card)) {
            // Their order is not shown (401.4).
            Knowledge.forget(driver, List.of(card));
        } else if (old.zone() == Zone.LIBRARY || (old.faceDown() && !revealedAsItMoves(old, card))) {
            seenBy(driver).forEach(player -> Knowledge.show(driver, card, player));
        } else {
            Knowledge.showToAll(driver, card);
        }
    }

    /** A hand may be rearranged, so the others cannot tell whether a card that they had seen is the one that left. */
    private void leftHand(Driver driver, GameObject old, GameObject card) {
        List<GameObject> hand = driver.in(Zone.HAND, old.owner());
        if (Knowledge.inHiddenZone(card) || card.faceDown()) {
            Knowledge.forget(driver, hand);
            Knowledge.show(driver, card, old.owner());
            return;
        }
        Set<Integer> settled = new HashSet<>(seenBy(driver));
        for (GameObject other : hand) {
            if (other.card().definition().equals(old.card().definition())) {
                // Whoever had not seen this copy takes it for the first that they had seen.
                Knowledge.keep(driver, other, player -> !settled.add(player));
            }
        }
    }

    private List<Integer> seenBy(Driver driver) {
        Seen seen = driver.recall(Seen.class, id);
        return seen == null ? List.of() : seen.players();
    }

    /** Rule 708.9. */
    private static boolean revealedAsItMoves(GameObject old, GameObject card) {
        return old.permanent() || (old.spell() && !card.permanent());
    }

    /** Cards that move at once get ids in a row. */
    private static boolean arrivedWithOthers(Driver driver, GameObject card) {
        return driver.library(card.owner()).stream()
                .anyMatch(other -> Math.abs(other.id() - card.id()) == 1
                        && driver.all(LastKnown.class).stream().anyMatch(gone -> gone.successor() == other.id()));
    }
}
