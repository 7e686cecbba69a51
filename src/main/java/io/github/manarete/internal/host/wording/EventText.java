package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.explain.EventWording;
import io.github.manarete.internal.model.state.Rewriter;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.States;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event as a sentence. It names only the players and what the event holds, so a masked one tells no secret. */
public final class EventText {
    private EventText() {}

    private record Named(State state) implements Board {
        @Override
        public <T extends Fact> List<T> all(Class<T> type) {
            return state.all(type);
        }

        @Override
        public <T extends Fact> @Nullable T find(Class<T> type, int id) {
            return state.find(type, id);
        }

        @Override
        public List<ManaType> couldProduce(int permanent) {
            return List.of();
        }

        @Override
        public Iterable<Event> thisTurn() {
            return List.of();
        }
    }

    /** The sentence, without its full stop. */
    public static String of(Event event, List<Player> players) {
        List<Fact> named = new ArrayList<>(players);
        Event told = Rewriter.ofObjects(object -> {
                    if (object.id() != 0) {
                        named.add(object);
                    }
                    return object.id() == 0 && object.zone() != Zone.NOWHERE ? unseen(object) : object;
                })
                .rewrite(event);
        return new EventWording(new Named(States.of(named))).of(told);
    }

    /** With its id of 0, a card that is out of sight would be taken for the game itself. */
    private static GameObject unseen(GameObject card) {
        return GameObject.of(-1, card.card(), card.zone(), card.basis())
                .withController(card.controller())
                .with(card.characteristics().withName(ObjectNames.plain(card)));
    }
}
