package io.github.manarete.internal.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.rulebase.GroupFirer;
import io.github.manarete.internal.rulebase.RuleBase;
import io.github.manarete.internal.rulebase.RuleInfo;
import io.github.manarete.internal.state.State;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.ConsequenceException;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A KIE session, asked one question at a time: insert the subjects, give one group the focus, fire, delete them. */
public final class RuleSession {
    private static final Logger FIRINGS = LoggerFactory.getLogger("io.github.manarete.firings");

    private final Function<Rule, RuleInfo> info;
    private final KieSession session;
    private final Mirror mirror;
    private final GroupFirer firer;
    private final FiringLimit limit = new FiringLimit();
    private final AgendaFilter beforeFiring = this::beforeFiring;
    private final IdentityHashMap<Object, List<Finding<?>>> found = new IdentityHashMap<>();
    private Listener listener = new Listener() {};
    private @Nullable RuleInfo firing;

    /** Told what the rules do. */
    public interface Listener {
        /** A rule is about to fire. */
        default void fired(RuleInfo rule, Match match) {}

        /** A rule said something about a subject. */
        default void found(Object subject, Finding<?> finding) {}

        /** A group has come to rest. The session, which must not be changed, still holds the subjects. */
        default void consulted(AgendaGroup group, List<?> subjects, Findings findings, KieSession session) {}
    }

    public RuleSession(RuleBase base, KieSession session) {
        this(base::info, session);
    }

    /** For a session whose rules are not all those of a {@link RuleBase}. */
    public RuleSession(Function<Rule, RuleInfo> info, KieSession session) {
        this.info = info;
        this.session = session;
        this.firer = new GroupFirer(session);
        this.mirror = new Mirror(session);
    }

    public void listen(Listener value) {
        listener = value;
    }

    public FiringLimit limit() {
        return limit;
    }

    /** Makes the session's lasting facts those of this state. */
    public void show(State state) {
        mirror.show(state);
    }

    public Findings consult(AgendaGroup group, State state, List<?> subjects) {
        if (subjects.isEmpty()) {
            return Findings.NONE;
        }
        mirror.show(state);
        RuleInfo outer = firing;
        List<FactHandle> handles = new ArrayList<>(subjects.size());
        try {
            subjects.forEach(subject -> handles.add(session.insert(subject)));
            firer.fire(group, beforeFiring, Integer.MAX_VALUE);
            Findings findings = take(subjects);
            listener.consulted(group, subjects, findings, session);
            return findings;
        } catch (ConsequenceException e) {
            found.clear();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw cause instanceof RuleFailure failure ? failure : new RuleFailure(rule(), cause);
        } catch (RuntimeException e) {
            found.clear();
            throw e;
        } finally {
            handles.forEach(session::delete);
            firing = outer;
        }
    }

    /** The rule whose consequence is running. */
    public RuleInfo rule() {
        return Objects.requireNonNull(firing, "no rule is firing");
    }

    /** Records what the rule that is firing says about a subject. */
    public void report(Object subject, @Nullable Ability by, int order, Object value) {
        Finding<?> finding = new Finding<>(rule(), by, order, value);
        found.computeIfAbsent(subject, key -> new ArrayList<>()).add(finding);
        listener.found(subject, finding);
    }

    static String describe(RuleInfo rule) {
        return "\"" + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ")";
    }

    private Findings take(List<?> subjects) {
        if (found.isEmpty()) {
            return Findings.NONE;
        }
        IdentityHashMap<Object, List<Finding<?>>> taken = new IdentityHashMap<>(subjects.size());
        for (Object subject : subjects) {
            List<Finding<?>> findings = found.remove(subject);
            if (findings != null) {
                taken.put(subject, findings);
            }
        }
        return new Findings(taken);
    }

    private boolean beforeFiring(Match match) {
        RuleInfo rule = info.apply(match.getRule());
        firing = rule;
        limit.count(rule);
        if (FIRINGS.isDebugEnabled()) {
            FIRINGS.debug("{}: {} {}", rule.group(), describe(rule), rule.cr());
        }
        listener.fired(rule, match);
        return true;
    }
}
