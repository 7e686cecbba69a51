package io.github.manarete.internal.oracle;

import io.github.manarete.internal.carddata.CardData;
import io.github.manarete.internal.game.Rulebook;
import io.github.manarete.internal.rulebase.RuleBase;
import io.github.manarete.internal.scenario.reading.SuiteReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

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

    /** Each face that a suite defines. */
    static Stream<CardData> in(Path suite) {
        return SuiteReader.read(suite).cards().stream()
                .flatMap(card -> card.faces().stream())
                .map(face -> of(face.name(), face.manaCost(), face.typeLine(), face.oracleText()));
    }
}
