package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.files.Misuse;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the functions that adjust an ability need to know of its kind. */
final class AbilityKinds {
    private AbilityKinds() {}

    /** The error for an ability that is not of the kind that is needed. */
    static IllegalArgumentException notOf(Class<? extends Behavior> kind, AbilityDefinition ability) {
        if (kind == Behavior.Triggered.class) {
            return misuse(ability, "is not triggered", "This is only for an ability made by triggered(...).");
        }
        return kind == Behavior.Activated.class
                ? misuse(ability, "is not activated", "This is only for an ability made by activated(...).")
                : misuse(ability, "is no permission", "This is only for mayPlay(...) and mayCastAs(...).");
    }

    /** A static ability other than a continuous effect, which applies only as long as a condition holds. */
    static Behavior asLongAs(Condition condition, AbilityDefinition ability) {
        Behavior behavior = ability.behavior();
        if (behavior instanceof Behavior.Replacement old) {
            return new Behavior.Replacement(Events.provided(old.events(), condition), old.effect());
        }
        if (behavior instanceof BehaviorNode && behavior instanceof Record record) {
            RecordShape shape = RecordShape.of(record.getClass());
            @Nullable Object[] parts = shape.values(record);
            List<String> names =
                    shape.components().stream().map(RecordShape.Component::name).toList();
            // A condition that is all of an ability, as in "cast this only if", is no "as long as".
            int place = parts.length > 1 ? names.indexOf("condition") : -1;
            if (place >= 0 && parts[place] instanceof Condition old) {
                parts[place] = Conditions.allTrue(old, condition);
                return (Behavior) shape.make(parts);
            }
            if (parts.length > 0 && parts[0] instanceof Selector affected) {
                parts[0] = Selectors.onlyWhile(condition, affected);
                return (Behavior) shape.make(parts);
            }
        }
        throw misuse(ability, "cannot be given a condition", conditionAdvice(ability));
    }

    private static String conditionAdvice(AbilityDefinition ability) {
        Behavior behavior = ability.behavior();
        if (behavior instanceof Behavior.Spell) {
            return "Put its effects in onlyIf(condition, ...), or add castOnlyIf(condition) to the line.";
        }
        if (behavior instanceof Behavior.AsEnters) {
            return "Put its effects in onlyIf(condition, ...).";
        }
        return behavior instanceof Behavior.Static && ability.keyword().isEmpty()
                ? "Test the condition in the rule that matches its key."
                : "Grant it instead: conditional(condition, continuous(\"label\", self(), grant(ability)))";
    }

    private static IllegalArgumentException misuse(AbilityDefinition ability, String problem, String advice) {
        String name = ability.text().isEmpty()
                ? ability.behavior() instanceof Behavior.Spell ? "a spell's text" : "this ability"
                : "'" + ability.text() + "'";
        return new Misuse(name + " " + problem, advice);
    }
}
