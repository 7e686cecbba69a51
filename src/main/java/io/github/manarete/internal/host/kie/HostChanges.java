package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameSeed;
import io.github.manarete.fact.HostRequest;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.drools.rulebase.HostAgenda;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AgendaGroupPushedEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Notices what a host does to its session, and wakes the driver. Rules that matched the facts themselves would cost
 * time in every game, also in those of the game API.
 */
public final class HostChanges extends DefaultAgendaEventListener implements RuleRuntimeEventListener {
    /** The host has done something that the game has yet to act on. */
    public record Pending() {}

    private final KieSession session;
    private final HostAgenda agenda;
    private @Nullable FactHandle pending;
    private volatile boolean playing;

    HostChanges(KieSession session) {
        this.session = session;
        this.agenda = HostAgenda.of(session);
    }

    /** Takes over from any listener that an earlier use of a pooled session left. */
    void listen() {
        List.copyOf(session.getRuleRuntimeEventListeners()).stream()
                .filter(HostChanges.class::isInstance)
                .forEach(session::removeEventListener);
        List.copyOf(session.getAgendaEventListeners()).stream()
                .filter(HostChanges.class::isInstance)
                .forEach(session::removeEventListener);
        session.addEventListener((RuleRuntimeEventListener) this);
        session.addEventListener((DefaultAgendaEventListener) this);
        agenda.exclusively(this::wake);
    }

    AgendaFilter filter() {
        return agenda.filter();
    }

    /** Runs the game's own work, whose changes to the session are not the host's. */
    void whilePlaying(Runnable work) {
        agenda.exclusively(() -> {
            forgetPending();
            playing = true;
            try {
                work.run();
            } finally {
                playing = false;
            }
        });
    }

    /** Whether the game takes this out of the session and acts on it, and never inserts one itself. */
    static boolean isInput(Object fact) {
        return fact instanceof Answer
                || fact instanceof HostRequest
                || fact instanceof Position
                || fact instanceof Position.Deck
                || fact instanceof GameSeed;
    }

    /** Whether it is part of the game, or something that the agenda groups are asked about. */
    static boolean isOfTheGame(Object fact) {
        return fact instanceof Fact || fact instanceof Event || Attempts.isSubject(fact);
    }

    @Override
    public void objectInserted(ObjectInsertedEvent event) {
        // A host's listener may answer as soon as it sees the question.
        if (isInput(event.getObject())) {
            wake();
        } else {
            changed(event.getObject());
        }
    }

    @Override
    public void objectUpdated(ObjectUpdatedEvent event) {
        changed(event.getOldObject());
        changed(event.getObject());
    }

    @Override
    public void objectDeleted(ObjectDeletedEvent event) {
        changed(event.getOldObject());
    }

    /** The groups make sense only when the driver consults them, so it goes first and leaves them nothing to match. */
    @Override
    public void agendaGroupPushed(AgendaGroupPushedEvent event) {
        String name = event.getAgendaGroup().getName();
        if (!playing
                && Stream.of(AgendaGroup.values()).map(AgendaGroup::drlName).anyMatch(name::equals)) {
            agenda.focusMain();
        }
    }

    private void changed(Object fact) {
        if (!playing && isOfTheGame(fact)) {
            wake();
        }
    }

    /** A new fact each time, since a filter may have used up the match of the last. */
    private void wake() {
        forgetPending();
        pending = session.insert(new Pending());
    }

    private void forgetPending() {
        if (pending != null && session.getObject(pending) != null) {
            session.delete(pending);
        }
        pending = null;
    }
}
