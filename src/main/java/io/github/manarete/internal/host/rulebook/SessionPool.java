package io.github.manarete.internal.host.rulebook;

import io.github.manarete.internal.drools.consult.PatternIndex;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.game.engine.Observer;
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
    private @Nullable PatternIndex needs;

    SessionPool(RuleBase rules) {
        this.rules = rules;
    }

    RuleSession take() {
        RuleSession session = poll();
        return session == null ? new RuleSession(rules, rules.newSession(), needs()) : session;
    }

    void giveBack(RuleSession session) {
        session.listen(Observer.NONE);
        session.release();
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

    private synchronized PatternIndex needs() {
        if (needs == null) {
            needs = new PatternIndex(rules);
        }
        return needs;
    }
}
