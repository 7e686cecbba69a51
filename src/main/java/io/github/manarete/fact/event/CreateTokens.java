package io.github.manarete.fact.event;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Event;

/**
 * A player creates tokens (701.7). Their entering the battlefield is contained in this event (616.1g).
 *
 * @param player the id of the player who creates them
 * @param token what each of them is (111.3)
 * @param amount how many are created
 * @param entry how they enter the battlefield
 */
public record CreateTokens(int player, CardDefinition token, int amount, Entry entry) implements Event {
    /** The same event with another number of tokens: "twice that many". */
    public CreateTokens withAmount(int value) {
        return new CreateTokens(player, token, value, entry);
    }
}
