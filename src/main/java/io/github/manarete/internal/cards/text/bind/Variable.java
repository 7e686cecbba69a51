package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;

/** What one instruction keeps for later ones. Its name is that of the note that holds it in a game. */
public sealed interface Variable {
    String name();

    /** Objects or players. What sort they are is in the {@link Mention} that refers to them. */
    record Things(String name) implements Variable {
        public Selector value() {
            return Selectors.noted(name);
        }

        public Effect set(Selector things) {
            return Flow.note(name, things);
        }
    }

    /** A number. */
    record Quantity(String name) implements Variable {
        public Amount value() {
            return Amounts.notedNumber(name);
        }

        public Effect set(Amount amount) {
            return Flow.noteNumber(name, amount);
        }
    }
}
