package io.github.manarete.internal.turn;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.HandLimit;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import java.util.List;

/** The player discards down to their maximum hand size (514.1). */
public record DiscardToHandSize() implements Instruction {
    private static final int MAXIMUM = 7;

    @Override
    public void perform(Resolution resolution) {
        List<GameObject> hand = resolution.driver().in(Zone.HAND, resolution.you());
        int excess = hand.size() - MAXIMUM;
        if (excess > 0
                && resolution.driver().refusals(new HandLimit(resolution.you())).isEmpty()) {
            resolution.happen(resolution.ask(resolution.you()).choose("cards to discard", hand, excess, excess).stream()
                    .map(Discard::new)
                    .toList());
        }
    }
}
