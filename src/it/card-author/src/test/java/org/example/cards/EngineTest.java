package org.example.cards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.manarete.BadInputException;
import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.GainLife;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.kie.api.runtime.KieSession;

class EngineTest {
    private final Engine engine =
            Engine.builder().rules(Path.of("src/main/drl")).build();

    @Test
    void aGameWithTheCardOpensOnlyWhereTheCardIsKnown() {
        String list = "20 Plains\n20 Echoing Belfry";
        try (Game game = engine.start(1, engine.deck("Ann", list), engine.deck("Ben", list));
                Game loaded = engine.fromJson(game.toJson())) {
            assertEquals(game.digest(), loaded.digest());
            Engine without = Engine.builder().build();
            assertTrue(assertThrows(BadInputException.class, () -> without.fromJson(game.toJson()))
                    .getMessage()
                    .contains("Echoing Belfry"));
        }
    }

    @Test
    void aPlainKieSessionHasTheCardToo() {
        KieSession session = engine.newKieSession();
        session.insert(Player.of(1, "Ann", 20));
        session.insert(GameObject.of(
                10, new Card(10, engine.card("Echoing Belfry"), 1, Card.Kind.CARD, false), Zone.BATTLEFIELD));
        session.insert(new GainLife(1, 3));
        session.fireAllRules();
        assertEquals(
                new GainLife(1, 4),
                session.getQueryResults("outcome").iterator().next().get("$event"));
        session.dispose();
    }
}
