package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * An ability that triggers on several kinds of event has a definition for each, but is one ability: it has one count of
 * resolutions, one limit each turn and one set of chosen modes.
 */
public final class PrintedAbility {
    private PrintedAbility() {}

    /** The id that all the definitions of an object's ability go by, which is that of the first. */
    public static AbilityId idOf(GameObject source, Ability ability) {
        AbilityDefinition own = ability.definition();
        // Each chapter is an ability of its own (714.2c), as is each that a keyword stands for.
        if (ability.id().instance() == 0
                || !own.keyword().isEmpty()
                || !(own.behavior() instanceof Behavior.Triggered)) {
            return ability.id();
        }
        List<Ability> parts = source.everyAbility().stream()
                .filter(other -> together(other.definition(), own))
                .toList();
        // The object may have the whole ability more than once.
        int instance = copies(parts, own).indexOf(ability.id());
        List<AbilityId> firsts =
                instance < 0 ? List.of() : copies(parts, parts.get(0).definition());
        return instance >= 0 && instance < firsts.size() ? firsts.get(instance) : ability.id();
    }

    /** How many instances of the same ability its source has before this one (113.2c). */
    public static int instanceOf(Context context) {
        List<Ability> all = context.source().everyAbility();
        return all.stream()
                .filter(ability -> ability.id().equals(context.ability()))
                .findFirst()
                .map(own -> copies(all, own.definition()).indexOf(own.id()))
                .orElse(0);
    }

    private static List<AbilityId> copies(List<Ability> parts, AbilityDefinition definition) {
        return parts.stream()
                .filter(part -> part.definition().equals(definition))
                .map(Ability::id)
                .toList();
    }

    private static boolean together(AbilityDefinition one, AbilityDefinition other) {
        return one.key().equals(other.key())
                && one.text().equals(other.text())
                && one.behavior() instanceof Behavior.Triggered
                && one.behavior().effect().equals(other.behavior().effect());
    }
}
