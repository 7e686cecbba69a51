package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Comparator;
import java.util.List;

/** "Tap any number of [these] with total power N or greater" (702.122a). */
@SavedAs("cost.TapForPower")
public record TapForPower(@Expects(Expects.Sort.PERMANENTS) Selector creatures, Amount power)
        implements Instruction, EffectNode, Checked {
    @Override
    public int timesPossible(Scope scope) {
        int wanted = power.value(scope);
        return wanted <= 0
                ? Integer.MAX_VALUE
                : Saturating.sum(untapped(scope).stream().mapToInt(creature -> Math.max(0, creature.power()))) / wanted;
    }

    @Override
    public void perform(Resolution resolution) {
        List<GameObject> candidates = untapped(resolution.scope());
        int wanted = resolution.amount(power);
        List<Integer> strongest = candidates.stream()
                .map(GameObject::power)
                .sorted(Comparator.reverseOrder())
                .toList();
        int fewest = 0;
        for (long total = 0; total < wanted && fewest < strongest.size(); fewest++) {
            total += strongest.get(fewest);
        }
        List<GameObject> crew =
                resolution.ask(resolution.you()).choose("creatures to tap", candidates, fewest, candidates.size());
        if (Saturating.sum(crew.stream().mapToInt(GameObject::power)) < wanted) {
            throw new IllegalAnswerException(
                    List.of(new Refusal(List.of("118.3", "702.122a"), "their total power is less than " + wanted)));
        }
        resolution.happen(crew.stream().map(Tap::new).toList());
    }

    private List<GameObject> untapped(Scope scope) {
        return creatures.select(scope).stream()
                .map(GameObject.class::cast)
                .filter(creature -> !scope.board().status(creature.id()).tapped())
                .toList();
    }

    @Override
    public void check(Checker checker) {
        checker.components();
        checker.pays("tapped");
    }

    @Override
    public String describe(Printer printer) {
        return "tap any number of untapped " + printer.all(creatures).replaceFirst("^untapped ", "")
                + " (chosen by you) with total power at least " + printer.amount(power);
    }
}
