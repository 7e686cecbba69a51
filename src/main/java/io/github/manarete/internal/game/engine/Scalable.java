package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;

/** An instruction whose amount can be multiplied, so that "for each" makes one event of it and not many (608.2f). */
public interface Scalable {
    Effect scaled(Amount times);
}
