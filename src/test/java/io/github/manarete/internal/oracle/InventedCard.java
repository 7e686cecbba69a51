package io.github.manarete.internal.oracle;

import io.github.manarete.internal.carddata.CardData;
import io.github.manarete.internal.game.Rulebook;
import io.github.manarete.internal.rulebase.RuleBase;
import java.util.List;

/** Cards that are only read, and never played. */
final class InventedCard {
    /** It knows the built-in keywords. */
    static final Compiler COMPILER =
            new Rulebook(RuleBase.builtIn()).catalogue().compiler();

    private InventedCard() {}

    static CardData of(String name, String manaCost, String typeLine, String text) {
        return new CardData(
                name,
                "normal",
                List.of(new CardData.Face(name, manaCost, typeLine, text, null, null, null, null, null)));
    }
}
