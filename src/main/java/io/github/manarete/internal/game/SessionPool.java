package io.github.manarete.internal.game;

import io.github.manarete.internal.consult.Needs;
import io.github.manarete.internal.consult.RuleSession;
import io.github.manarete.internal.engine.Observer;
import io.github.manarete.internal.rulebase.RuleBase;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Sessions that games have finished with. One keeps its facts, so a game that takes it over, such as a fork, changes
 * only those that differ. Safe to share between threads.
 */
final class SessionPool {
    private static final int MOST_IDLE = 16;

    private final RuleBase rules;
    private final Deque<RuleSession> idle = new ArrayDeque<>();
    private @Nullable Needs needs;

    SessionPool(RuleBase rules) {
        this.rules = rules;
    }

    RuleSession take() {
        RuleSession session = poll();
        return session == null ? new RuleSession(rules, rules.newSession(), needs()) : session;
    }

    void giveBack(RuleSession session) {
        session.listen(Observer.NONE);
        session.limit().countFrom(0);
        if (!session.clean() || !offer(session)) {
            session.dispose();
        }
    }

    private synchronized @Nullable RuleSession poll() {
        return idle.poll();
    }

    private synchronized boolean offer(RuleSession session) {
        return idle.size() < MOST_IDLE && idle.offerFirst(session);
    }

    private synchronized Needs needs() {
        if (needs == null) {
            needs = new Needs(rules);
        }
        return needs;
    }
}
