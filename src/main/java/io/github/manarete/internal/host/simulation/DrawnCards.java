package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.Card;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.GameControls;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notes who takes the first turn, and which cards each player has in their opening hand or draws. */
final class DrawnCards {
    private final List<Set<String>> names = new ArrayList<>();
    private int first;
    private int turn;
    private int seen;

    DrawnCards(int players) {
        for (int seat = 0; seat < players; seat++) {
            names.add(new HashSet<>());
        }
    }

    /** Must be called whenever the game comes to rest. */
    void follow(GameControls game) {
        if (game.turn().number() == 0) {
            return;
        }
        if (first == 0) {
            first = game.turn().active();
            // A card may begin the game on the battlefield (103.6a).
            game.in(Zone.BATTLEFIELD).forEach(this::note);
            game.in(Zone.HAND).forEach(this::note);
        }
        // An action that is reversed takes its events with it (733.1).
        seen = game.turn().number() == turn ? Math.min(seen, game.happened()) : 0;
        turn = game.turn().number();
        if (game.happened() > seen) {
            for (Event event : game.since(seen)) {
                if (event instanceof PutInto put && put.reason() == ZoneChange.Reason.DRAWN) {
                    note(put.object());
                }
            }
            seen = game.happened();
        }
    }

    private void note(GameObject card) {
        if (card.card().kind() == Card.Kind.CARD) {
            names.get(card.owner() - 1).add(card.card().definition().name());
        }
    }

    int first() {
        return first;
    }

    List<Set<String>> names() {
        return names.stream().map(Set::copyOf).toList();
    }
}
