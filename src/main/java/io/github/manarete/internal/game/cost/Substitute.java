package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * Things that may be tapped or exiled rather than pay mana, one for each mana, as with convoke (702.51a).
 *
 * @param things what may be used, from the payer's point of view; permanents are tapped and cards are exiled
 * @param colored whether one may also stand for mana of its color
 * @param most how many may be used
 */
@SavedAs("cost.Substitute")
public record Substitute(String keyword, Selector things, boolean colored, Amount most) implements CostPart, Checked {
    /** With no limit but the cost itself. */
    public static Substitute of(String keyword, Selector things, boolean colored) {
        return new Substitute(keyword, things, colored, new Amount.Fixed(Integer.MAX_VALUE));
    }

    /** Those that are at hand. A permanent that the cost taps anyway is not. */
    List<GameObject> candidates(Scope scope, Cost cost) {
        return things.select(scope).stream()
                .map(GameObject.class::cast)
                .filter(thing -> !scope.board().status(thing.id()).tapped())
                .filter(thing ->
                        !cost.tap() || thing.id() != scope.context().source().id())
                .toList();
    }

    /** The colored mana that one of them may stand for. */
    List<ManaType> types(GameObject thing) {
        return colored
                ? thing.characteristics().colors().stream().map(Color::mana).toList()
                : List.of();
    }

    @Override
    public void check(Checker checker) {
        checker.visit(most);
        checker.pays(checker.select(things).mayBe(Type.PERMANENT) ? "tapped" : "exiled");
        checker.pays(keyword);
    }

    @Override
    public String describe(Printer printer) {
        return "by " + keyword + ", you may tap (or, if cards, exile) "
                + printer.noun(things).counted(printer.range(new Amount.Fixed(0), most)) + ", each paying for {1}"
                + English.when(colored, " or for one mana of its color");
    }
}
