package io.github.manarete.internal.game.legal;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** A static ability or lasting effect: "[spells] can't be countered" (101.2). */
@SavedAs("legal.Uncounterable")
public record Uncounterable(Filter spells, Condition condition) implements BehaviorNode {
    public static boolean protects(GameObject spell, Ability ability, Scope scope) {
        Uncounterable rule = (Uncounterable) ability.behavior();
        Scope withX = spell.id() == ability.source()
                ? new Scope(scope.board(), scope.context().withX(spell.basis().xValue()))
                : scope;
        return rule.spells.test(spell, withX) && rule.condition.holds(withX);
    }

    @Override
    public String describe(Printer printer) {
        return printer.a("spell", spells) + " cannot be countered" + printer.asLongAs(condition);
    }
}
