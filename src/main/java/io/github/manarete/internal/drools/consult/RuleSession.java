package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.internal.drools.rulebase.GroupFirer;
import io.github.manarete.internal.drools.rulebase.HostRules;
import io.github.manarete.internal.drools.rulebase.HouseRules;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.drools.base.rule.accessor.GlobalResolver;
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
    private final Map<Rule, RuleInfo> fired = new IdentityHashMap<>();
    private final KieSession session;
    private final Mirror mirror;
    private final @Nullable ShortCuts shortCuts;
    private final Reads reads;
    private boolean broken;
    private final GroupFirer firer;
    private final FiringLimit limit = new FiringLimit();
    private final AgendaFilter beforeFiring = this::beforeFiring;
    private final IdentityHashMap<Object, List<Finding<?>>> found = new IdentityHashMap<>();
    private Listener listener = new Listener() {};
    private @Nullable RuleInfo firing;
    private @Nullable AgendaFilter hostsFilter;
    private int saidInConsequence;
    private final InsertedEvents inserted;
    private final HouseRules houseRules;
    private @Nullable Board game;
    private @Nullable RuleBase base;

    /** Told what the rules do. */
    public interface Listener {
        /** Whether it is to be told of every consultation, with all facts in the session. */
        default boolean looksIntoSession() {
            return true;
        }

        /** A rule is about to fire. */
        default void fired(RuleInfo rule, Match match) {}

        /** A rule said something about a subject. */
        default void found(Object subject, Finding<?> finding) {}

        /** A group has come to rest. The session, which must not be changed, still holds the subjects. */
        default void consulted(AgendaGroup group, List<?> subjects, Findings findings, KieSession session) {}
    }

    public RuleSession(RuleBase base, KieSession session) {
        this(base::info, base.houseRules(), session, null);
        this.base = base;
    }

    /** For a session that nobody else looks into, so that it need show only what the rules could match. */
    public RuleSession(RuleBase base, KieSession session, PatternIndex needs) {
        this(base::info, base.houseRules(), session, needs);
        this.base = base;
    }

    /** For a session whose rules are not all those of a {@link RuleBase}. */
    public RuleSession(HostRules rules, KieSession session) {
        this(rules, rules.houseRules(), session, null);
    }

    private RuleSession(
            Function<Rule, RuleInfo> info, HouseRules houseRules, KieSession session, @Nullable PatternIndex needs) {
        FunctioningAbilities functioning = needs == null
                ? new FunctioningAbilities(new AbilityGates(), 0, session::getGlobal)
                : new FunctioningAbilities(needs.abilityGates(), needs.gates(), session::getGlobal);
        this.info = info;
        this.houseRules = houseRules;
        this.inserted = new InsertedEvents(session);
        this.reads = new Reads(functioning);
        this.session = session;
        this.firer = new GroupFirer(session);
        this.mirror = new Mirror(session, functioning);
        this.shortCuts = needs == null ? null : new ShortCuts(needs, this, mirror, functioning, reads);
    }

    /** Where the game notes what the rules read of it, and whether they change it. */
    public Reads reads() {
        return reads;
    }

    /** Whether work whose outcome is known may be left out: nobody is looking at how the rules go about it. */
    public boolean takesShortCuts() {
        return shortCuts != null && !listener.looksIntoSession() && !FIRINGS.isDebugEnabled();
    }

    /** Says which game the rules' {@linkplain Deed deeds} are done in. */
    public void serve(Board value) {
        game = value;
    }

    /** Lets go of the game that it has served, all but its facts, so that an idle session does not keep it alive. */
    public void release() {
        game = null;
        inserted.handTo((event, matched) -> {});
        ((GlobalResolver) session.getGlobals()).clear();
    }

    public void listen(Listener value) {
        listener = value;
    }

    /** Fires only the matches that a host's filter accepts. For a session that takes no short cuts. */
    public void filter(AgendaFilter value) {
        hostsFilter = value;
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
        if (shortCuts != null && takesShortCuts()) {
            return shortCuts.consult(group, state, subjects);
        }
        reads.add(Reads.ALL_TABLES);
        mirror.show(state);
        return fire(group, subjects);
    }

    /** False only if no rule of the group could match any subject of this one's class. */
    public boolean couldMatch(AgendaGroup group, State state, Object subject) {
        return shortCuts == null || shortCuts.couldMatch(group, state, subject, false);
    }

    /** The same, of the rules of cards and of users. */
    public boolean cardRuleCouldMatch(AgendaGroup group, State state, Object subject) {
        return shortCuts == null || shortCuts.couldMatch(group, state, subject, true);
    }

    /** Whether another game could take this session over: nothing has failed in it, and no rule left a fact behind. */
    public boolean clean() {
        return !broken && session.getFactCount() == mirror.facts();
    }

    /** As {@link RuleFailure#explaining}. */
    public RuntimeException explaining(RuntimeException thrown) {
        return base == null ? thrown : RuleFailure.explaining(thrown, base);
    }

    public void dispose() {
        session.dispose();
    }

    public KieSession session() {
        return session;
    }

    Findings fire(AgendaGroup group, List<?> subjects) {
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
            broken = true;
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw cause instanceof RuleFailure failure ? failure : new RuleFailure(rule(), cause);
        } catch (RuntimeException e) {
            found.clear();
            broken = true;
            throw e;
        } finally {
            inserted.stop();
            handles.forEach(session::delete);
            firing = outer;
        }
    }

    /** Does for a subject what a constant rule has done for another. */
    void repeat(RuleInfo rule, Deed deed, Object subject) {
        RuleInfo outer = firing;
        firing = rule;
        try {
            deed.doFor(subject, Objects.requireNonNull(game));
        } catch (RuntimeException e) {
            throw e instanceof RuleFailure failure ? failure : new RuleFailure(rule, e);
        } finally {
            firing = outer;
        }
    }

    /** The rule whose consequence is running. */
    public RuleInfo rule() {
        return Objects.requireNonNull(firing, "no rule is firing");
    }

    /** Counts from 0 in each consequence, so that what one says can be kept in order. */
    public int nextInConsequence() {
        return saidInConsequence++;
    }

    /** Sets who is given each event that a user's consequence inserts, with the facts that its rule matched. */
    public void onInsert(BiConsumer<Event, List<?>> taker) {
        inserted.handTo(taker);
    }

    /** Whether some house rule is in force. */
    public boolean underHouseRules() {
        return !houseRules.all().isEmpty();
    }

    /** Records what the rule that is firing says about a subject. */
    public void report(Object subject, @Nullable Ability by, int order, Object value) {
        Finding<?> finding = new Finding<>(rule(), by, order, value);
        found.computeIfAbsent(subject, key -> new ArrayList<>()).add(finding);
        listener.found(subject, finding);
    }

    /** Does what the rule that is firing says is to be done for a subject. Nobody else is told of it. */
    public void perform(Object subject, Deed deed) {
        deed.doFor(subject, Objects.requireNonNull(game));
        if (takesShortCuts()) {
            List<Finding<?>> done = found.computeIfAbsent(subject, key -> new ArrayList<>());
            // Deeds are repeated in the order in which their rules fired.
            done.add(new Finding<>(rule(), null, done.size(), deed));
        }
    }

    static String describe(RuleInfo rule) {
        return "\"" + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ")";
    }

    private Findings take(List<?> subjects) {
        if (found.isEmpty()) {
            return Findings.NONE;
        }
        Findings taken = Findings.NONE;
        for (Object subject : subjects) {
            List<Finding<?>> findings = found.remove(subject);
            if (findings != null) {
                findings.sort(Finding.ORDER);
                taken = taken.with(subject, findings);
            }
        }
        return taken;
    }

    private boolean beforeFiring(Match match) {
        RuleInfo rule = fired.computeIfAbsent(match.getRule(), info);
        if (houseRules.overrules(rule)) {
            // Only a KieBase that a host built still has it.
            return false;
        }
        if (hostsFilter != null && !hostsFilter.accept(match)) {
            return false;
        }
        firing = rule;
        saidInConsequence = 0;
        if (!rule.builtIn()) {
            inserted.listenTo(match);
            reads.add(Reads.UNREPEATABLE | Reads.USERS_RULE);
        }
        limit.count(rule);
        if (FIRINGS.isDebugEnabled()) {
            FIRINGS.debug("{}: {} {}", rule.group(), describe(rule), rule.cr());
        }
        listener.fired(rule, match);
        return true;
    }
}
