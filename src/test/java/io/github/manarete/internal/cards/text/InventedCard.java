package io.github.manarete.internal.cards.text;

import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.reading.SuiteReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Cards that are only read, and never played. */
final class InventedCard {
    /** It knows the built-in keywords. */
    static final CardCompiler COMPILER =
            new Rulebook(RuleBase.builtIn()).catalogue().compiler();

    private InventedCard() {}

    static CardData of(String name, String manaCost, String typeLine, String text) {
        return new CardData(
                name,
                "normal",
                List.of(new CardData.Face(name, manaCost, typeLine, text, null, null, null, null, null)));
    }

    /** As a published card, whose text is not reworded. */
    static CardData published(CardData card) {
        return new CardData(card.name(), card.layout(), card.faces(), List.of(), Map.of(), Map.of());
    }

    /** Each face that a suite defines. */
    static Stream<CardData> in(Path suite) {
        return SuiteReader.read(suite).cards().stream()
                .flatMap(card -> card.faces().stream())
                .map(face -> of(face.name(), face.manaCost(), face.typeLine(), face.oracleText()));
    }
}
