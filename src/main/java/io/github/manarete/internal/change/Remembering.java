package io.github.manarete.internal.change;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Seen;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import java.util.Optional;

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
            // A hand may be rearranged, so the others cannot tell which of the cards that they had seen has left it.
            Knowledge.forget(driver, driver.in(Zone.HAND, old.owner()));
            Knowledge.show(driver, card, old.owner());
        } else if (card.zone() == Zone.LIBRARY && arrivedWithOthers(driver, card)) {
            // Their order is not shown (401.4).
            Knowledge.forget(driver, List.of(card));
        } else if (old.zone() == Zone.LIBRARY || (old.zone() == Zone.EXILE && old.faceDown())) {
            Optional.ofNullable(driver.recall(Seen.class, id))
                    .ifPresent(seen -> seen.players().forEach(player -> Knowledge.show(driver, card, player)));
        } else if (!card.faceDown()) {
            Knowledge.showToAll(driver, card);
        }
    }

    /** Cards that move at once get ids in a row. */
    private static boolean arrivedWithOthers(Driver driver, GameObject card) {
        return driver.library(card.owner()).stream()
                .anyMatch(other -> Math.abs(other.id() - card.id()) == 1
                        && driver.all(LastKnown.class).stream().anyMatch(gone -> gone.successor() == other.id()));
    }
}
