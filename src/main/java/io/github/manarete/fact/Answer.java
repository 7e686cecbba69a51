package io.github.manarete.fact;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A player's decision. Its form must be the {@link Question.Shape} of the question. */
public sealed interface Answer
        permits Action, Answer.Picks, Answer.Quantity, Answer.Shares, Answer.Payment, Answer.Name {
    /** Picks options by their places in {@link Question#options()}, from 0. */
    static Picks pick(int... places) {
        return new Picks(Arrays.stream(places).boxed().toList());
    }

    /** Different places in {@link Question#options()}, from 0. */
    record Picks(List<Integer> places) implements Answer {
        public Picks {
            places = List.copyOf(places);
        }
    }

    /**
     * The name of any card or face that the engine knows, playable or not, in place of a pick where the question
     * {@linkplain Question#namesCard() names a card} (201.4). Letter case and accents do not matter.
     */
    record Name(String name) implements Answer {
        public Name {
            Objects.requireNonNull(name);
        }
    }

    /** A number. */
    record Quantity(int value) implements Answer {}

    /** An amount for each option, in their order. */
    record Shares(List<Integer> amounts) implements Answer {
        public Shares {
            amounts = List.copyOf(amounts);
        }
    }

    /**
     * How to pay mana. What is in the pool is spent first.
     *
     * @param automatic whether the engine finds the mana abilities; otherwise exactly those listed are activated
     */
    record Payment(boolean automatic, List<Action.ActivateForMana> activations) implements Answer {
        public static final Payment AUTOMATIC = new Payment(true, List.of());

        public Payment {
            activations = List.copyOf(activations);
        }
    }
}
