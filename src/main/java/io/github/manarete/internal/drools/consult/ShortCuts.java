package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.consult.ConsultationPlan.Trial;
import io.github.manarete.internal.model.state.Memo;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Spares a session the consultations whose outcome is known: where no rule could match, where only constant rules do,
 * or where the rules have been asked about an equal subject and nothing that they read has changed. It decides nothing
 * itself.
 */
final class ShortCuts {
    private final Memo<List<Finding<?>>> nothing = new Memo<>(List.of(), State.EMPTY, 0);
    private final PatternIndex index;
    private final RuleSession session;
    private final Mirror mirror;
    private final FunctioningAbilities functioning;
    private final FactGates facts;
    private final Reads reads;
    private final Map<Class<?>, @Nullable ConsultationPlan[]> plans = new IdentityHashMap<>();

    ShortCuts(PatternIndex index, RuleSession session, Mirror mirror, FunctioningAbilities functioning, Reads reads) {
        this.index = index;
        this.session = session;
        this.mirror = mirror;
        this.functioning = functioning;
        this.facts = new FactGates(index.gates());
        this.reads = reads;
    }

    boolean couldMatch(AgendaGroup group, State state, Object subject, boolean ofCard) {
        functioning.follow(state);
        return plan(group, subject).couldMatch(state, reads, ofCard);
    }

    Findings consult(AgendaGroup group, State state, List<?> subjects) {
        functioning.follow(state);
        int count = subjects.size();
        List<Trial> open = null;
        Findings all = Findings.NONE;
        for (int place = 0; place < count; place++) {
            Object subject = subjects.get(place);
            ConsultationPlan plan = plan(group, subject);
            if (plan.idle(reads)) {
                continue;
            }
            boolean apart = count == 1 || plan.separable();
            List<Finding<?>> known = apart && plan.repeats() ? plan.latest(subject, state, reads) : null;
            if (known == null) {
                Trial trial = plan.tryRules(subject, count == 1, state, reads);
                LiveRules rules = trial.rules();
                if (rules != null && count > 1 && !rules.separable()) {
                    return fireTogether(group, state, subjects);
                }
                known = recall(trial, state, apart && plan.repeats());
                if (known == null) {
                    open = open == null ? new ArrayList<>() : open;
                    open.add(trial);
                    continue;
                }
            }
            all = known.isEmpty() ? all : all.with(subject, repeat(subject, known));
        }
        return open == null ? all : fire(group, state, open, all);
    }

    /** What the rules that could match would find; null if they must be fired for that. */
    private @Nullable List<Finding<?>> recall(Trial trial, State state, boolean worthNoting) {
        LiveRules rules = trial.rules();
        Memo<List<Finding<?>>> known = rules == null ? nothing : rules.always();
        if (rules != null && known == null) {
            known = trial.plan().foundBy(rules, trial.subject(), state, reads);
        }
        if (known != null && worthNoting) {
            trial.plan().note(trial, known, state);
        }
        return known == null ? null : known.value();
    }

    private List<Finding<?>> repeat(Object subject, List<Finding<?>> known) {
        for (int place = 0; place < known.size(); place++) {
            Finding<?> finding = known.get(place);
            // A loop of such findings must still come to the limit.
            session.limit().count(finding.rule());
            if (finding.value() instanceof Deed deed) {
                session.repeat(finding.rule(), deed, subject);
            }
        }
        return known;
    }

    /** Where a rule looks at several subjects, nothing is known of one alone. */
    private Findings fireTogether(AgendaGroup group, State state, List<?> subjects) {
        reads.add(Reads.ALL_TABLES);
        for (Object subject : subjects) {
            ConsultationPlan plan = plan(group, subject);
            if (!plan.idle(reads)) {
                plan.show(subject, mirror, state);
            }
        }
        return session.fire(group, subjects);
    }

    private Findings fire(AgendaGroup group, State state, List<Trial> open, Findings known) {
        List<Object> subjects = new ArrayList<>(open.size());
        for (Trial each : open) {
            each.plan().show(each.subject(), mirror, state);
            subjects.add(each.subject());
        }
        Memo<Findings> fired = reads.recording(state, () -> session.fire(group, subjects));
        Findings all = known;
        for (Trial each : open) {
            List<Finding<?>> findings = fired.value().about(each.subject());
            LiveRules rules = Objects.requireNonNull(each.rules());
            reads.add(rules.mentioned());
            rules.found(findings);
            each.plan().note(each, new Memo<>(findings, state, rules.mentioned() | fired.read()), state);
            all = all.with(each.subject(), findings);
        }
        return all;
    }

    private ConsultationPlan plan(AgendaGroup group, Object subject) {
        @Nullable ConsultationPlan[] byGroup = plans.get(subject.getClass());
        if (byGroup == null) {
            byGroup = new ConsultationPlan[AgendaGroup.values().length];
            plans.put(subject.getClass(), byGroup);
        }
        ConsultationPlan plan = byGroup[group.ordinal()];
        if (plan == null) {
            plan = new ConsultationPlan(
                    group, subject.getClass(), index.of(group, subject.getClass()), functioning, facts);
            byGroup[group.ordinal()] = plan;
        }
        return plan;
    }
}
