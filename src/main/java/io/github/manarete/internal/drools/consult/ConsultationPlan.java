package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.internal.model.state.Memo;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.Table;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of one group for one class of subject, and which of them could match a subject just now. */
final class ConsultationPlan {
    private static final int MOST_REMEMBERED = 64;
    private static final int MOST_SUBJECTS = 1_024;

    private final AgendaGroup group;
    private final Class<?> subjectType;
    private final Step[] rules;
    private final FunctioningAbilities functioning;
    private final FactGates facts;
    private final FactsRead mentioned;
    /** The abilities that the rules have patterns for, as a {@link Reads} mask. */
    private final long abilities;

    private final SharedTests tests = new SharedTests();
    private final Map<BitSet, LiveRules> byPlaces = new HashMap<>();
    private final Map<Object, Latest> latest = new HashMap<>();
    private final boolean repeats;
    private final boolean separable;
    private Step[] withAbilities = {};
    private long gatesSeen = -1;

    /** {@link Reads#USERS_PATTERNS} if one of the rules that have their abilities is a user's. */
    private long ofUsers;

    /**
     * One rule.
     *
     * @param alone whether it could match a subject of this class with no other
     * @param separable whether it looks at no other subject
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Step(
            int place,
            PatternIndex.Patterns rule,
            SharedTests.Numbered[] subjects,
            Gate[] facts,
            Gate[][] either,
            Gate[] absent,
            Join[] joins,
            FactsRead mentioned,
            boolean alone,
            boolean separable) {}

    /**
     * What was last found about a subject.
     *
     * @param edition while it and the outcome hold, the same rules could match
     * @param findings what those rules found, with what they alone read
     */
    private record Latest(
            Object edition,
            Memo<List<Finding<?>>> outcome,
            @Nullable LiveRules rules,
            Memo<List<Finding<?>>> findings) {}

    /**
     * Which rules could match a subject.
     *
     * @param edition the same instance for as long as there are abilities for the same rules
     * @param rules null if none could
     * @param read what was read to find them
     */
    record Trial(
            ConsultationPlan plan,
            Object subject,
            Object edition,
            @Nullable LiveRules rules,
            long read) {}

    ConsultationPlan(
            AgendaGroup group,
            Class<?> subjectType,
            List<PatternIndex.Patterns> patterns,
            FunctioningAbilities functioning,
            FactGates facts) {
        this.group = group;
        this.subjectType = subjectType;
        this.functioning = functioning;
        this.facts = facts;
        this.separable = patterns.stream().allMatch(PatternIndex.Patterns::aboutOneSubject);
        this.repeats = !Event.class.isAssignableFrom(subjectType)
                || (subjectType == BeginStep.class && group != AgendaGroup.APPLY);
        this.mentioned = FactsRead.by(patterns);
        this.abilities = mentioned.abilities() ? Reads.abilitiesFor(group) : 0;
        this.rules = IntStream.range(0, patterns.size())
                .mapToObj(place -> step(place, patterns.get(place)))
                .toArray(Step[]::new);
        keep(rules);
    }

    private Step step(int place, PatternIndex.Patterns rule) {
        return new Step(
                place,
                rule,
                rule.subjects().stream().map(tests::number).toArray(SharedTests.Numbered[]::new),
                rule.facts().toArray(Gate[]::new),
                rule.either().stream().map(some -> some.toArray(Gate[]::new)).toArray(Gate[][]::new),
                rule.absent().toArray(Gate[]::new),
                rule.joins().toArray(Join[]::new),
                FactsRead.by(List.of(rule)),
                rule.subjects().stream().allMatch(gate -> gate.type().isAssignableFrom(subjectType)),
                rule.aboutOneSubject());
    }

    /** Whether some rule, or some rule of a card or a user, has all that it needs besides the subject. */
    boolean couldMatch(State state, Reads reads, boolean ofCard) {
        if (idle(reads)) {
            return false;
        }
        for (Step step : withAbilities) {
            if ((!ofCard || step.rule().ofCard()) && supplied(step, state, reads)) {
                return true;
            }
        }
        return false;
    }

    /** Whether no rule could match, whatever the subject and the other facts. It comes first in a consultation. */
    boolean idle(Reads reads) {
        if (abilities != 0) {
            reads.add(abilities);
            if (gatesSeen != functioning.gatesVersion(abilities)) {
                gatesSeen = functioning.gatesVersion(abilities);
                followAbilities();
            }
        }
        reads.add(ofUsers);
        return withAbilities.length == 0;
    }

    private void keep(Step[] steps) {
        withAbilities = steps;
        ofUsers = 0;
        for (Step step : steps) {
            ofUsers |= step.rule().builtIn() ? 0 : Reads.USERS_PATTERNS;
        }
    }

    /** Keeps the rules for whose patterns there are abilities. */
    @SuppressWarnings("ReferenceEquality") // There is one step for a rule.
    private void followAbilities() {
        Step[] steps = new Step[rules.length];
        int count = 0;
        boolean same = true;
        for (Step step : rules) {
            if (functioning.anyPassesEach(step.rule().abilities())) {
                same &= count < withAbilities.length && withAbilities[count] == step;
                steps[count++] = step;
            }
        }
        if (!same || count != withAbilities.length) {
            keep(Arrays.copyOf(steps, count));
        }
    }

    /** Whether an equal subject is so likely to come again that it is looked up before any rule is tried. */
    boolean repeats() {
        return repeats;
    }

    /** Whether no rule looks at two subjects. */
    boolean separable() {
        return separable;
    }

    /** What was last found about an equal subject, if that still holds. */
    @SuppressWarnings("ReferenceEquality") // The array is kept for as long as it has the same rules.
    @Nullable
    List<Finding<?>> latest(Object subject, State state, Reads reads) {
        Latest known = latest.isEmpty() ? null : latest.get(subject);
        return known != null && known.edition() == withAbilities && reads.reuse(known.outcome(), state)
                ? known.outcome().value()
                : null;
    }

    /** What these rules last found about an equal subject, if that still holds. */
    @SuppressWarnings("ReferenceEquality") // There is one instance for the same rules.
    @Nullable
    Memo<List<Finding<?>>> foundBy(LiveRules live, Object subject, State state, Reads reads) {
        Latest known = latest.isEmpty() ? null : latest.get(subject);
        return known != null && known.rules() == live && reads.reuse(known.findings(), state) ? known.findings() : null;
    }

    /** @param findings what the rules found, with what they read */
    void note(Trial trial, Memo<List<Finding<?>>> findings, State state) {
        if ((findings.read() & Reads.UNREPEATABLE) == 0) {
            if (latest.size() == MOST_SUBJECTS) {
                latest.clear();
            }
            Memo<List<Finding<?>>> outcome = new Memo<>(findings.value(), state, trial.read() | findings.read());
            latest.put(trial.subject(), new Latest(trial.edition(), outcome, trial.rules(), findings));
        }
    }

    /** @param alone whether it is the only subject */
    Trial tryRules(Object subject, boolean alone, State state, Reads reads) {
        Object edition = withAbilities;
        long outer = reads.begin();
        LiveRules live = liveRules(subject, alone, state, reads);
        return new Trial(this, subject, edition, live, reads.end(outer));
    }

    private @Nullable LiveRules liveRules(Object subject, boolean alone, State state, Reads reads) {
        BitSet live = null;
        tests.reset();
        for (Step step : withAbilities) {
            boolean fits = (!alone && !step.separable())
                    || (step.alone() && accepts(step, subject) && joins(step, subject, reads));
            if (fits && supplied(step, state, reads)) {
                live = live == null ? new BitSet() : live;
                live.set(step.place());
            }
        }
        if (live == null) {
            return null;
        }
        LiveRules known = byPlaces.get(live);
        if (known == null) {
            if (byPlaces.size() == MOST_REMEMBERED) {
                byPlaces.clear();
            }
            known = new LiveRules(
                    group, live.stream().mapToObj(place -> rules[place].rule()).toList());
            byPlaces.put(live, known);
        }
        return known;
    }

    private boolean accepts(Step step, Object subject) {
        for (SharedTests.Numbered gate : step.subjects()) {
            if (!tests.passes(gate, subject)) {
                return false;
            }
        }
        return true;
    }

    private boolean joins(Step step, Object subject, Reads reads) {
        for (Join join : step.joins()) {
            reads.add(abilities);
            if (!functioning.anyJoins(join, subject)) {
                return false;
            }
        }
        return true;
    }

    private boolean supplied(Step step, State state, Reads reads) {
        for (Gate gate : step.facts()) {
            if (!anyPasses(gate, state, reads)) {
                return false;
            }
        }
        for (Gate[] gates : step.either()) {
            if (!anyPassesOne(gates, state, reads)) {
                return false;
            }
        }
        return !anyPassesOne(step.absent(), state, reads);
    }

    private boolean anyPassesOne(Gate[] gates, State state, Reads reads) {
        for (Gate gate : gates) {
            if (anyPasses(gate, state, reads)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("unchecked") // These gates are for lasting facts.
    private boolean anyPasses(Gate gate, State state, Reads reads) {
        Table<?> table = state.read((Class<? extends Fact>) gate.type(), reads);
        return table != null && table.size() > 0 && (gate.open() || facts.anyPasses(gate, table));
    }

    /** Brings the session up to date in all that could decide whether a rule matches the subject. */
    void show(Object subject, Mirror mirror, State state) {
        if (mentioned.everything()) {
            mirror.show(state);
            return;
        }
        tests.reset();
        for (Step step : withAbilities) {
            if (!step.mentioned().tables().isEmpty()
                    && (!step.separable() || !step.alone() || accepts(step, subject))) {
                mirror.show(state, step.mentioned().tables());
            }
        }
        if (mentioned.abilities()) {
            mirror.showAbilities(state, false);
        }
    }
}
