package io.github.manarete.internal.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.internal.state.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kie.api.runtime.KieSession;

/** Keeps the facts of a KIE session equal to a state, with an {@link Ability} for each ability that functions. */
@SuppressWarnings("ReferenceEquality") // The session knows facts by identity.
final class Mirror implements State.Changes {
    private final KieSession session;
    private final Map<Integer, List<Ability>> abilities = new HashMap<>();
    private State shown = State.EMPTY;

    Mirror(KieSession session) {
        this.session = session;
    }

    void show(State state) {
        if (state != shown) {
            state.compare(shown, this);
            shown = state;
        }
    }

    @Override
    public void added(Fact fact) {
        session.insert(fact);
        showAbilities(fact);
    }

    @Override
    public void replaced(Fact old, Fact fact) {
        session.update(session.getFactHandle(old), fact);
        showAbilities(fact);
    }

    @Override
    public void removed(Fact fact) {
        session.delete(session.getFactHandle(fact));
        if (fact instanceof GameObject || fact instanceof LastingEffect) {
            show(keyOf(fact), List.of());
        }
    }

    private void showAbilities(Fact fact) {
        if (fact instanceof LastingEffect lasting) {
            show(keyOf(fact), List.of(lasting.ability()));
        } else if (fact instanceof GameObject object) {
            List<Ability> functioning = new ArrayList<>();
            for (int index = 0; index < object.abilities().size(); index++) {
                if (object.abilities().get(index).zones().contains(object.zone())) {
                    functioning.add(Ability.of(object, index));
                }
            }
            show(keyOf(fact), functioning);
        }
    }

    /** Two lines of play may use one id, the one for an object and the other for an effect. */
    private static int keyOf(Fact fact) {
        return fact instanceof LastingEffect ? -fact.id() : fact.id();
    }

    private void show(int key, List<Ability> now) {
        List<Ability> before = abilities.getOrDefault(key, List.of());
        if (!before.equals(now)) {
            before.forEach(ability -> session.delete(session.getFactHandle(ability)));
            now.forEach(session::insert);
            if (now.isEmpty()) {
                abilities.remove(key);
            } else {
                abilities.put(key, now);
            }
        }
    }
}
