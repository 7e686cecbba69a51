package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Event;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * Takes each event that a user's consequence inserts out of the session again, and hands it on. Left there, it would
 * be matched as if it were happening. It listens only from such a rule's firing to the end of that consultation.
 */
final class InsertedEvents extends DefaultRuleRuntimeEventListener {
    private final KieSession session;
    private BiConsumer<Event, List<?>> taker = (event, matched) -> {};
    private @Nullable Match match;

    InsertedEvents(KieSession session) {
        this.session = session;
    }

    void handTo(BiConsumer<Event, List<?>> value) {
        taker = value;
    }

    void listenTo(Match firing) {
        if (match == null) {
            session.addEventListener(this);
        }
        match = firing;
    }

    void stop() {
        if (match != null) {
            session.removeEventListener(this);
            match = null;
        }
    }

    @Override
    public void objectInserted(ObjectInsertedEvent insertion) {
        if (match != null && insertion.getRule() != null && insertion.getObject() instanceof Event event) {
            List<?> matched = match.getObjects();
            session.delete(insertion.getFactHandle(), FactHandle.State.ALL);
            taker.accept(event, matched);
        }
    }
}
