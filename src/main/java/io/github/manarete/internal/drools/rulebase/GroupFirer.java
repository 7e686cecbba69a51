package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import java.lang.reflect.Constructor;
import org.drools.core.common.AgendaGroupsManager;
import org.drools.core.common.InternalAgenda;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.concurrent.GroupEvaluator;
import org.drools.core.concurrent.SequentialGroupEvaluator;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieRuntime;
import org.kie.api.runtime.rule.AgendaFilter;

/**
 * Fires one agenda group of a session, from inside a consequence or outside. A nested {@code fireAllRules()} will not
 * do: it does nothing in a thread-safe session, which is the only kind that KIE's containers make, and in the other
 * kind it goes on into the main group and then stops the outer call. Belongs to its session's thread.
 */
public final class GroupFirer {
    private static final Constructor<?> EVALUATOR =
            SequentialGroupEvaluator.class.getConstructors()[0];

    private final InternalAgenda agenda;
    private final GroupEvaluator evaluator;

    public GroupFirer(KieRuntime session) {
        InternalWorkingMemory memory = (InternalWorkingMemory) session;
        agenda = memory.getAgenda();
        evaluator = newEvaluator(memory);
    }

    /** Its one constructor takes only the agenda in Drools 10.1, and two more arguments before that in 10.2. */
    private static GroupEvaluator newEvaluator(InternalWorkingMemory memory) {
        Object[] arguments = EVALUATOR.getParameterCount() == 1
                ? new Object[] {memory.getAgenda()}
                : new Object[] {memory.getKnowledgeBase(), memory, memory.getAgenda()};
        try {
            return (GroupEvaluator) EVALUATOR.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make Drools' evaluator of agenda groups", e);
        }
    }

    /**
     * Fires the group's rules until none matches, and leaves the focus as it was. A consequence that calls this must
     * not use {@code drools}, {@code insert}, {@code update} or {@code delete} afterwards.
     *
     * @param filter a match that it rejects is used up, as if it had fired
     * @return how many fired, which is {@code limit} or more if they were stopped before coming to rest
     */
    public int fire(AgendaGroup group, @Nullable AgendaFilter filter, int limit) {
        AgendaGroupsManager groups = agenda.getAgendaGroupsManager();
        InternalAgendaGroup focus = groups.getAgendaGroup(group.drlName());
        boolean pushed = groups.setFocus(focus);
        try {
            int fired = 0;
            do {
                agenda.flushPropagations();
                agenda.evaluateEagerList();
                fired += evaluator.evaluateAndFire(focus, filter, fired, limit);
            } while (fired < limit && !focus.isEmpty());
            return fired;
        } finally {
            if (pushed) {
                focus.setActive(false);
                groups.removeGroup(focus);
            }
        }
    }
}
