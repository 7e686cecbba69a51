package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Trigger;
import io.github.manarete.internal.drools.consult.RuleSession;
import java.util.List;

/** Told what really happens in a game; not what the engine only imagines. */
public interface Observer extends RuleSession.Listener {
    Observer NONE = new Observer() {
        @Override
        public boolean looksIntoSession() {
            return false;
        }
    };

    /** An observer that tells the one and then the other. */
    static Observer both(Observer first, Observer second) {
        if (first.equals(NONE) || second.equals(NONE)) {
            return first.equals(NONE) ? second : first;
        }
        List<Observer> hearers = List.of(first, second);
        return (Observers) () -> hearers;
    }

    /** This is the game that is observed. The board is live. It may be told more than once. */
    default void watching(Board board) {}

    /** Who is told, in its place, of what is only imagined, or is tried and taken back. */
    default Observer imagining() {
        return NONE;
    }

    /** A replacement or prevention effect is applied to an event. */
    default void replacing(Event event, ApplicableReplacement offer) {}

    /** The events of a batch have happened. */
    default void happened(List<Event> events) {}

    /** An ability has triggered this many times. */
    default void triggered(Trigger trigger, int times) {}

    /** A triggered ability was removed from the stack, since no legal choice could be made for it (603.3d). */
    default void removed(StackObject object, List<Refusal> why) {}

    /** A spell or ability has left the stack by resolving, or by failing to. */
    default void resolved(StackObject object) {}

    /** Something wants to know what a permanent could produce. The search can be retraced during this call. */
    default void askedWhatItCouldProduce(int permanent, CouldProduce search) {}
}
