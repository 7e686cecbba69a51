package io.github.manarete.internal.stack;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaSymbol;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.internal.cost.PayCost;
import io.github.manarete.internal.cost.PayLife;
import io.github.manarete.internal.cost.Purpose;
import io.github.manarete.internal.cost.TotalCosts;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Announces X and which Phyrexian symbols are paid with life (601.2b), has the targets chosen, and pays.
 *
 * @param ability the activated ability, or null for a spell
 */
record AnnounceCosts(int id, Cost cost, @Nullable Ability ability) implements Instruction {
    private static final int LIFE_FOR_A_SYMBOL = 2;

    private record Pay(int id, Cost cost, @Nullable Ability ability, Purpose purpose, int paidWithLife)
            implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Driver driver = resolution.driver();
            TotalCost subject = new TotalCost(
                    resolution.you(),
                    resolution.source(),
                    ability,
                    driver.memory(id).casting(),
                    driver.get(StackObject.class, id).targets());
            Cost total = TotalCosts.of(driver, subject, cost);
            resolution.then(new PayCost(total, purpose, Math.min(paidWithLife, phyrexian(total))));
        }
    }

    @Override
    public void perform(Resolution resolution) {
        Driver driver = resolution.driver();
        Purpose purpose = new Purpose(resolution.source(), ability == null ? AbilityId.NONE : ability.id());
        int xValue = TotalCosts.announceX(resolution, cost, purpose);
        Cost total = cost.withMana(cost.mana().withX(xValue));
        int paidWithLife = phyrexian(cost) == 0
                ? 0
                : resolution
                        .ask(resolution.you())
                        .number(Question.Kind.PHYREXIAN_LIFE, "Phyrexian symbols to pay with life", 0, phyrexian(cost));
        if (paidWithLife > 0) {
            total = total.plus(new Cost(
                    ManaCost.ZERO,
                    false,
                    false,
                    List.of(new PayLife(new Amount.Fixed(LIFE_FOR_A_SYMBOL * paidWithLife)))));
        }
        resolution.update(resolution.context().withX(xValue));
        if (ability == null && xValue > 0) {
            GameObject spell = resolution.source();
            driver.put(spell.withBasis(spell.basis().withX(xValue)));
            driver.put(driver.memory(id).with(driver.memory(id).casting().withX(xValue)));
        }
        resolution.then(new ChooseTargets(id), new Pay(id, total, ability, purpose, paidWithLife));
    }

    private static int phyrexian(Cost cost) {
        return (int)
                cost.mana().symbols().stream().filter(ManaSymbol::phyrexian).count();
    }
}
