package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Basis;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.ManaCost;

/** What a method of casting makes of a card, before it is judged and put onto the stack (601.3e). */
public sealed interface Form {
    /** The card as it is printed. */
    Form PLAIN = new Plain();

    /** The basis with which the card goes onto the stack. */
    Basis of(CardDefinition card, Basis basis);

    /** The face as printed. */
    record Plain() implements Form {
        @Override
        public Basis of(CardDefinition card, Basis basis) {
            return basis;
        }
    }

    /**
     * Face down, with these characteristics (708.4).
     *
     * @param mask what the spell is while it is face down
     */
    record FaceDown(Characteristics mask) implements Form {
        @Override
        public Basis of(CardDefinition card, Basis basis) {
            return basis.withMask(mask);
        }
    }

    /** With its back face up (712.11a). */
    record Transformed() implements Form {
        @Override
        public Basis of(CardDefinition card, Basis basis) {
            return card.doubleFaced() ? basis.withFace(1) : basis;
        }
    }

    /** As an Aura (702.103b). */
    record Bestowed() implements Form {
        @Override
        public Basis of(CardDefinition card, Basis basis) {
            return basis.with(Basis.Mark.BESTOWED);
        }
    }

    /**
     * With its other mana cost and size, which are copiable (718.3).
     *
     * @param cost the prototype's mana cost, which also gives its colors
     * @param power the prototype's power
     * @param toughness the prototype's toughness
     */
    record Prototyped(ManaCost cost, int power, int toughness) implements Form {
        @Override
        public Basis of(CardDefinition card, Basis basis) {
            return basis.withCopy(card.faces()
                    .get(basis.face())
                    .withManaCost(cost)
                    .withColors(cost.colors())
                    .withPowerAndToughness(power, toughness));
        }
    }

    /** Both halves (702.102b). */
    record Fused() implements Form {
        @Override
        public Basis of(CardDefinition card, Basis basis) {
            return basis.withCopy(Characteristics.combined(card.faces()));
        }
    }
}
