package org.example.kie;

import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.QueryResultsRow;

/** Asks how often Soul Warden triggers when an artifact creature enters beside Gandalf the White. */
public final class Judge {
    private Judge() {}

    public static void main(String[] args) {
        KieSession session = KieServices.get().getKieClasspathContainer().newKieSession("manarete");
        session.insert(Player.of(1, "Ann", 20));
        session.insert(Player.of(2, "Ben", 20));
        session.fireAllRules();

        put(session, 10, "Gandalf the White", Zone.BATTLEFIELD);
        put(session, 11, "Soul Warden", Zone.BATTLEFIELD);
        GameObject thopter = put(session, 12, "Ornithopter", Zone.HAND);
        session.insert(ZoneChange.of(thopter, Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT));
        session.fireAllRules();

        for (QueryResultsRow row : session.getQueryResults("triggers")) {
            Trigger trigger = (Trigger) row.get("$trigger");
            System.out.println(trigger.source().name() + " triggers " + row.get("$times") + " times");
        }
        session.dispose();
    }

    /** Inserts a card of player 1's. */
    static GameObject put(KieSession session, int id, String name, Zone zone) {
        CardDefinition card = (CardDefinition)
                session.getQueryResults("card", name).iterator().next().get("$card");
        GameObject object = GameObject.of(id, new Card(id, card, 1, Card.Kind.CARD, false), zone);
        session.insert(object);
        return object;
    }
}
