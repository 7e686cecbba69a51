package io.github.manarete;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.host.explain.Narrator;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.secrets.Mask;
import io.github.manarete.internal.host.secrets.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game's listeners, and what they have yet to hear. Nothing is told until an answer has been accepted. */
final class Listeners {
    private final List<OfEvents> ofEvents = new ArrayList<>();
    private final List<Consumer<? super Explanation>> ofExplanations = new ArrayList<>();
    private final List<Message<?>> untold = new ArrayList<>();
    private final RuleBase rules;
    private @Nullable Narrator narrator;
    private boolean telling;

    private record OfEvents(int viewer, Consumer<? super Event> listener) {}

    private record Message<T>(Consumer<? super T> listener, T value) {
        void tell() {
            try {
                listener.accept(value);
            } catch (RuntimeException e) {
                throw new GameFailureException("the listener " + listener + " failed: " + e, e);
            }
        }
    }

    /** Masks each event as it happens, since what a player may know changes. */
    private final class Masking implements Observer {
        @Override
        public boolean looksIntoSession() {
            return false;
        }

        private final Board board;

        Masking(Board board) {
            this.board = board;
        }

        @Override
        public void happened(List<Event> events) {
            for (OfEvents entry : ofEvents) {
                Mask mask = new Mask(Viewpoint.of(board, entry.viewer(), null));
                events.forEach(event -> untold.add(new Message<Event>(entry.listener(), mask.over(event))));
            }
        }
    }

    Listeners(RuleBase rules) {
        this.rules = rules;
    }

    void add(int viewer, Consumer<? super Event> listener) {
        ofEvents.add(new OfEvents(viewer, Objects.requireNonNull(listener)));
    }

    void add(Consumer<? super Explanation> listener) {
        ofExplanations.add(Objects.requireNonNull(listener));
    }

    /** Forgets what is untold, and follows the game from where it now is. */
    void follow(GameSession game) {
        untold.clear();
        if (ofExplanations.isEmpty()) {
            game.observe(ofEvents.isEmpty() ? Observer.NONE : new Masking(game.board()));
        } else {
            narrator = new Narrator(rules, remark -> {
                Explanation explanation = new Explanation(remark);
                ofExplanations.forEach(listener -> untold.add(new Message<Explanation>(listener, explanation)));
            });
            game.observe(Observer.both(narrator, new Masking(game.board())));
        }
    }

    void tell() {
        if (narrator != null) {
            narrator.flush();
        }
        telling = true;
        try {
            untold.forEach(Message::tell);
        } finally {
            untold.clear();
            telling = false;
        }
    }

    boolean telling() {
        return telling;
    }
}
