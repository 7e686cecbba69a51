package org.example.kie;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.GameSeed;
import io.github.manarete.fact.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.kie.api.runtime.KieSession;

/** Plays a whole game of random answers by KIE calls alone. */
public final class Duel {
    private Duel() {}

    /** Returns the digest of the game at its end. */
    public static Object play(KieSession session) {
        session.fireAllRules();
        session.insert(deck(session, "Ann"));
        session.insert(deck(session, "Ben"));
        session.insert(new GameSeed(1));
        session.fireAllRules();

        Random random = new Random(1);
        while (session.getQueryResults("gameOver").size() == 0) {
            session.insert(first(session, "$answer", "randomAnswer", random.nextLong()));
            session.fireAllRules();
        }
        return first(session, "$digest", "digest");
    }

    static Position.Deck deck(KieSession session, String player) {
        List<CardDefinition> cards = new ArrayList<>();
        for (String name : List.of("Mountain", "Gray Ogre", "Lightning Bolt")) {
            cards.addAll(Collections.nCopies(12, (CardDefinition) first(session, "$card", "card", name)));
        }
        return new Position.Deck(player, cards, List.of());
    }

    static Object first(KieSession session, String column, String query, Object... arguments) {
        return session.getQueryResults(query, arguments).iterator().next().get(column);
    }
}
