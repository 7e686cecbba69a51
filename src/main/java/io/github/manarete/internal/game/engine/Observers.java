package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Trigger;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.List;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/** An observer that passes all that it hears on to others. */
public interface Observers extends Observer {
    /** Who is told, in this order. */
    List<Observer> hearers();

    @Override
    default Observer imagining() {
        return hearers().stream().map(Observer::imagining).reduce(NONE, Observer::both);
    }

    @Override
    default void watching(Board board) {
        hearers().forEach(hearer -> hearer.watching(board));
    }

    @Override
    default void fired(RuleInfo rule, Match match) {
        hearers().forEach(hearer -> hearer.fired(rule, match));
    }

    @Override
    default void found(Object subject, Finding<?> finding) {
        hearers().forEach(hearer -> hearer.found(subject, finding));
    }

    @Override
    default void consulted(AgendaGroup group, List<?> subjects, Findings findings, KieSession session) {
        hearers().forEach(hearer -> hearer.consulted(group, subjects, findings, session));
    }

    @Override
    default void replacing(Event event, ApplicableReplacement offer) {
        hearers().forEach(hearer -> hearer.replacing(event, offer));
    }

    @Override
    default void happened(List<Event> events) {
        hearers().forEach(hearer -> hearer.happened(events));
    }

    @Override
    default void triggered(Trigger trigger, int times) {
        hearers().forEach(hearer -> hearer.triggered(trigger, times));
    }

    @Override
    default void removed(StackObject object, List<Refusal> why) {
        hearers().forEach(hearer -> hearer.removed(object, why));
    }

    @Override
    default void resolved(StackObject object) {
        hearers().forEach(hearer -> hearer.resolved(object));
    }

    @Override
    default void askedWhatItCouldProduce(int permanent, CouldProduce search) {
        hearers().forEach(hearer -> hearer.askedWhatItCouldProduce(permanent, search));
    }

    @Override
    default boolean looksIntoSession() {
        return hearers().stream().anyMatch(Observer::looksIntoSession);
    }
}
