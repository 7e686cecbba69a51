package io.github.manarete.internal.check;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Selector;
import java.util.List;

/** Finds the faults of abilities and cards, whether they were compiled from text or written in DRL. */
public final class Checks {
    private Checks() {}

    /** The faults of one ability. Any variable that is not the compiler's own may be linked to another ability. */
    public static List<Fault> of(AbilityDefinition ability) {
        return follow(List.of(ability)).faults(false);
    }

    /** The faults of all the abilities of one object, which may keep variables for each other (607). */
    public static List<Fault> of(List<AbilityDefinition> abilities) {
        return follow(abilities).faults(true);
    }

    /** The faults of all the faces of a card. */
    public static List<Fault> of(CardDefinition card) {
        return of(
                card.faces().stream().flatMap(face -> face.abilities().stream()).toList());
    }

    /** What a selector may select, with nothing known of variables, targets and events. */
    public static Type typeOf(Selector selector) {
        Checker checker = new Checker();
        checker.walk.cause = Cause.UNKNOWN;
        return checker.select(selector);
    }

    private static Ledger follow(List<AbilityDefinition> abilities) {
        Checker checker = new Checker();
        abilities.forEach(checker.walk::printed);
        return checker.ledger;
    }
}
