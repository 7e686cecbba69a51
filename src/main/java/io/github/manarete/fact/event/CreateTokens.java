package io.github.manarete.fact.event;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Event;

/** A player creates tokens (701.7). Their entering the battlefield is contained in this event (616.1g). */
public record CreateTokens(int player, CardDefinition token, int amount, Entry entry) implements Event {
    public CreateTokens withAmount(int value) {
        return new CreateTokens(player, token, value, entry);
    }
}
