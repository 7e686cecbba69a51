package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.files.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds rule names unique: Drools would let the later of two rules silently take the place of the earlier. */
final class RuleNames {
    private RuleNames() {}

    /**
     * A user's file that defines a card may reuse the names in a built-in card's file, which it may be replacing. So
     * may a house rule that of a rule which is out of force.
     */
    static void check(List<Compiled> all, HouseRules house) {
        Map<String, RuleInfo> taken = new HashMap<>();
        Map<String, RuleInfo> takenByCards = new HashMap<>();
        for (Compiled compiled : all) {
            DrlFile file = compiled.source().first();
            boolean mayReplace = !file.builtIn() && definesCard(compiled);
            for (RuleInfo rule : compiled.rules()) {
                if (house.overrules(rule)) {
                    continue;
                }
                RuleInfo other = taken.get(rule.name());
                if (other == null && !mayReplace) {
                    other = takenByCards.get(rule.name());
                }
                if (other != null) {
                    throw duplicate(rule, other);
                }
                (file.builtInCard() ? takenByCards : taken).put(rule.name(), rule);
            }
        }
    }

    static void checkWithin(List<RuleInfo> rules) {
        Map<String, RuleInfo> taken = new HashMap<>();
        for (RuleInfo rule : rules) {
            RuleInfo other = taken.put(rule.name(), rule);
            if (other != null) {
                throw duplicate(rule, other);
            }
        }
    }

    private static InputException duplicate(RuleInfo rule, RuleInfo other) {
        return new InputException(
                rule.file(),
                rule.line(),
                "there is already a rule named \"" + rule.name() + "\", at " + other.file() + ":" + other.line(),
                other.builtIn() && !rule.builtIn() && RuleSearch.ofTheGame(other)
                        ? "To replace the built-in rule, add @replaces(\"" + rule.name()
                                + "\"). Otherwise rename yours."
                        : "Rename one of them.");
    }

    private static boolean definesCard(Compiled compiled) {
        return compiled.rules().stream().anyMatch(rule -> rule.group().equals(AgendaGroup.CARDS.drlName()));
    }
}
