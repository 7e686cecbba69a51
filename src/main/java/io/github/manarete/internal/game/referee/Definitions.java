package io.github.manarete.internal.game.referee;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.model.state.DefinedLine;
import io.github.manarete.internal.model.state.TermDefinition;
import java.util.List;

/** Told what the rules of the {@code cards} group define. */
public interface Definitions {
    Definitions IGNORED = new Definitions() {};

    default void card(CardDefinition card) {}

    default void line(DefinedLine line) {}

    default void keyword(String name, List<AbilityDefinition> abilities) {}

    default void term(TermDefinition term) {}

    default void keywordCounter(String keyword) {}

    default void dungeon(CardDefinition dungeon) {}
}
