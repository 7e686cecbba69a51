package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What objects are said to get, have or be unable to do, by a static ability or for a time.
 *
 * @param modifications changes to their characteristics
 * @param rules changes to the rules, each made into an ability once it is known whom it is about
 */
public record Property(List<Modification> modifications, List<Function<Selector, AbilityDefinition>> rules) {
    public static Property of(Modification... modifications) {
        return new Property(List.of(modifications), List.of());
    }

    public static Property rule(Function<Selector, AbilityDefinition> rule) {
        return new Property(List.of(), List.of(rule));
    }

    public static Property all(List<Property> properties) {
        return new Property(
                properties.stream()
                        .flatMap(property -> property.modifications.stream())
                        .toList(),
                properties.stream().flatMap(property -> property.rules.stream()).toList());
    }

    /** The static abilities that give it to these while the condition holds. */
    public List<AbilityDefinition> whileTrue(Selector subject, Condition condition) {
        List<AbilityDefinition> abilities = new ArrayList<>();
        if (!modifications.isEmpty()) {
            abilities.add(AbilityDefinition.of("", new Behavior.Continuous(subject, modifications, condition, false)));
        }
        rules.forEach(rule -> abilities.add(rule.apply(Selectors.onlyWhile(condition, subject))));
        return abilities;
    }

    /** The effect that gives it for a time. A change to the rules also covers those that fit later (611.2c). */
    public Effect lasting(Discourse d, Selector subject, Duration duration) {
        List<Effect> effects = new ArrayList<>();
        if (!modifications.isEmpty()) {
            effects.add(Lasting.affect(subject, duration, modifications.toArray(Modification[]::new)));
        }
        rules.forEach(rule -> effects.add(d.establish(rule.apply(subject), duration)));
        return Script.sequence(effects);
    }
}
