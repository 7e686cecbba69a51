package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The abilities that have one key in a {@link Join}. Copies of a permanent are many abilities of one definition. */
@SuppressWarnings("ReferenceEquality") // An ability is taken out as the instance that was put in.
final class Joinable {
    private final List<Ability> abilities = new ArrayList<>();
    private final Map<AbilityDefinition, Integer> definitions = new IdentityHashMap<>(2);

    void add(Ability ability) {
        abilities.add(ability);
        definitions.merge(ability.definition(), 1, Integer::sum);
    }

    void remove(Ability ability) {
        for (int place = abilities.size() - 1; place >= 0; place--) {
            if (abilities.get(place) == ability) {
                abilities.remove(place);
                definitions.computeIfPresent(ability.definition(), (any, count) -> count == 1 ? null : count - 1);
                return;
            }
        }
    }

    List<Ability> abilities() {
        return abilities;
    }

    /** For each definition, an ability with no source. */
    List<Ability> sourceless() {
        List<Ability> some = new ArrayList<>(definitions.size());
        for (AbilityDefinition definition : definitions.keySet()) {
            some.add(new Ability(AbilityId.NONE, 0, Zone.NOWHERE, definition, 0));
        }
        return some;
    }
}
