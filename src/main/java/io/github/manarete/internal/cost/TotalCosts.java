package io.github.manarete.internal.cost;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaSymbol;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.internal.consult.Findings;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Works out what a spell or ability costs (601.2b, 601.2f). */
public final class TotalCosts {
    /** How far X may go beyond the mana at hand, which leaves room for reductions and for costs that are not mana. */
    private static final int X_BEYOND_MANA = 100;

    /** What a rule of the {@code costs} group finds to take off. What it finds to add is a {@link Cost}. */
    public record Reduction(ManaCost mana) {}

    /** Among the parts of a cost: says that another part mentions X, which must therefore be announced. */
    public record MentionsX() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            // X was announced before any cost was paid.
        }
    }

    private TotalCosts() {}

    /** Asks for X if the cost has one (107.3a); otherwise 0. */
    public static int announceX(Resolution resolution, Cost cost, Purpose purpose) {
        if (cost.mana().variables() == 0 && !cost.others().contains(new MentionsX())) {
            return 0;
        }
        int most = PayCost.mostMana(resolution.driver(), resolution.you(), purpose) + X_BEYOND_MANA;
        return resolution.ask(resolution.you()).number(Question.Kind.X, "the value of X", 0, most);
    }

    /** Increases first, and then reductions. */
    public static Cost of(Driver driver, TotalCost subject, Cost base) {
        Findings findings = driver.consult(AgendaGroup.COSTS, List.of(subject));
        Cost total = findings.values(subject, Cost.class).stream().reduce(base, Cost::plus);
        for (Reduction reduction : findings.values(subject, Reduction.class)) {
            total = total.withMana(reduced(total.mana(), reduction.mana()));
        }
        return total;
    }

    /** Colored mana that the cost lacks comes off its generic part instead (118.7b). */
    private static ManaCost reduced(ManaCost cost, ManaCost by) {
        List<ManaSymbol> symbols = new ArrayList<>(cost.symbols());
        int generic = by.generic();
        for (ManaSymbol symbol : by.symbols()) {
            Optional<ManaSymbol> match = symbols.stream()
                    .filter(own -> !Collections.disjoint(own.types(), symbol.types()))
                    .findFirst();
            match.ifPresent(symbols::remove);
            generic += match.isPresent() ? 0 : 1;
        }
        return new ManaCost(true, 0, Math.max(0, cost.generic() - generic), symbols);
    }
}
