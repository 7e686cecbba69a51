package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Trigger;
import io.github.manarete.internal.game.engine.Driver;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.stack.Modal;
import io.github.manarete.internal.model.state.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.kie.api.runtime.KieSession;

/** The facts that the named queries read. */
public final class QueryFacts implements Observer {
    /** An event really happened. */
    public record Happened(int order, Event event) {}

    /** An ability triggered. */
    public record Triggered(int order, Trigger trigger, int times) {}

    /** The modes, from 1, that could now be chosen for an ability of the source. */
    public record ModesLeft(int source, Ability ability, List<Integer> modes) {}

    /** What a permanent could produce (106.7). */
    public record Producible(int permanent, List<ManaType> types) {}

    /** Why what the host last inserted was not taken. */
    public record Refused(Refusal refusal) {}

    /** Why an attempt that the host last inserted is not allowed. */
    public record Forbidden(Object attempt, Refusal refusal) {}

    private final KieSession session;
    private final List<Object> shown = new ArrayList<>();
    private Chain<Object> history = Chain.empty();

    QueryFacts(KieSession session) {
        this.session = session;
    }

    @Override
    public void happened(List<Event> events) {
        events.forEach(event -> history = history.push(new Happened(history.size(), event)));
    }

    @Override
    public void triggered(Trigger trigger, int times) {
        history = history.push(new Triggered(history.size(), trigger, times));
    }

    /** Runs a step of the game. If it throws, what it reported is forgotten. */
    void during(boolean afresh, Runnable step) {
        Chain<Object> before = history;
        history = afresh ? Chain.empty() : history;
        try {
            step.run();
        } catch (RuntimeException e) {
            history = before;
            throw e;
        }
    }

    /** Makes the session show the game as it now is. */
    void show(Driver driver, List<Refusal> refusals, List<Forbidden> forbidden, RestingGame.Copies copies) {
        List<Object> now = new ArrayList<>(history.toList());
        refusals.forEach(refusal -> now.add(new Refused(refusal)));
        forbidden.forEach(each -> now.addAll(List.of(each, new Refused(each.refusal()))));
        for (GameObject object : driver.all(GameObject.class)) {
            if (object.permanent()) {
                now.add(new Producible(object.id(), driver.couldProduce(object.id())));
            }
            object.everyAbility().forEach(ability -> now.addAll(modesLeft(driver, object, ability)));
        }
        now.add(new RestingGame(driver.snapshot(), copies));
        // Last, so that a listener which waits for it finds all the rest.
        Optional.ofNullable(driver.question()).ifPresent(now::add);
        driver.rules().show(driver.state());
        shown.stream().map(session::getFactHandle).filter(Objects::nonNull).forEach(session::delete);
        shown.clear();
        shown.addAll(now);
        shown.forEach(session::insert);
    }

    private static List<ModesLeft> modesLeft(RuleConsultant driver, GameObject object, Ability ability) {
        Context context = Context.of(object, object.controller(), ability.id());
        return Instruction.flatten(ability.behavior().effect()).stream()
                .filter(Modal.class::isInstance)
                .map(modal -> new ModesLeft(object.id(), ability, ((Modal) modal).left(driver, context, 0)))
                .toList();
    }
}
