package io.github.manarete.internal.drools.rulebase;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.drools.core.common.AgendaGroupsManager;
import org.drools.core.common.InternalAgenda;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.concurrent.GroupEvaluator;
import org.drools.kiesession.agenda.DefaultAgenda;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieRuntime;
import org.kie.api.runtime.rule.AgendaFilter;

/**
 * The agenda of a session that a host fires. Drools keeps the filter of a {@code fireAllRules} call nowhere but in the
 * arguments of the agenda's evaluator, so this stands in front of that evaluator to see it.
 */
public final class HostAgenda implements InvocationHandler {
    private final InternalAgenda agenda;
    private final NamedEntryPoint entryPoint;
    private final GroupEvaluator evaluator;
    private volatile @Nullable AgendaFilter filter;

    private HostAgenda(KieRuntime session, GroupEvaluator evaluator) {
        this.agenda = ((InternalWorkingMemory) session).getAgenda();
        this.entryPoint = (NamedEntryPoint) session.getEntryPoint("DEFAULT");
        this.evaluator = evaluator;
    }

    /** To be called from a consequence. The filter is known from the next rule on. */
    public static HostAgenda of(KieRuntime session) {
        InternalAgenda agenda = ((InternalWorkingMemory) session).getAgenda();
        try {
            Field field = DefaultAgenda.class.getDeclaredField("groupEvaluator");
            field.setAccessible(true);
            GroupEvaluator evaluator = (GroupEvaluator) field.get(agenda);
            if (Proxy.isProxyClass(evaluator.getClass())
                    && Proxy.getInvocationHandler(evaluator) instanceof HostAgenda ofEarlierGame) {
                return ofEarlierGame;
            }
            HostAgenda handler = new HostAgenda(session, evaluator);
            Class<?>[] types = {GroupEvaluator.class};
            field.set(agenda, Proxy.newProxyInstance(GroupEvaluator.class.getClassLoader(), types, handler));
            // The call that is under way returns, and the agenda goes on through the proxy.
            evaluator.haltEvaluation();
            return handler;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot reach Drools' evaluator of agenda groups", e);
        }
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("evaluateAndFire")) {
            filter = (AgendaFilter) arguments[1];
        }
        try {
            return method.invoke(evaluator, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    /** The filter with which the host last fired the rules. */
    public AgendaFilter filter() {
        AgendaFilter given = filter;
        return given == null ? match -> true : given;
    }

    /** Has the main group fire before whichever has the focus. */
    public void focusMain() {
        AgendaGroupsManager groups = agenda.getAgendaGroupsManager();
        groups.setFocus(groups.getAgendaGroup(ParsedFile.MAIN_GROUP));
    }

    /** Other threads wait to insert, update or delete until the work is done. */
    public void exclusively(Runnable work) {
        entryPoint.lock();
        try {
            work.run();
        } finally {
            entryPoint.unlock();
        }
    }
}
