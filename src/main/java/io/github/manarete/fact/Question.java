package io.github.manarete.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A decision that the game waits for.
 *
 * @param source the object whose spell, ability or effect asks; {@link GameObject#NONE} if the game itself does
 * @param prompt a few words on what is asked; for {@link Kind#OPTIONAL_COST}, the cost's keyword
 * @param options what may be picked: players in turn order, then objects, oldest first
 * @param min the fewest picks, or the lowest number; for a division, the amount to divide
 * @param max the most picks, or the highest number; for a division, the amount to divide
 * @param announcing whether it is part of casting a spell or activating an ability (601.2)
 * @param suggestion the answer that the engine's own plan, the usual way of assigning damage or chance gives; or null
 */
public record Question(
        Kind kind,
        int player,
        GameObject source,
        String prompt,
        List<Option> options,
        int min,
        int max,
        boolean announcing,
        @Nullable Answer suggestion) {
    /** The form that an answer must have. */
    public enum Shape {
        /** An {@link Action}. */
        ACTION,
        /** An {@link Answer.Payment}. */
        PAYMENT,
        /** {@link Answer.Picks} whose order does not matter; for a card name, an {@link Answer.Name} will do too. */
        SUBSET,
        /** {@link Answer.Picks} of all the options, in an order that matters. */
        ORDER,
        /** An {@link Answer.Quantity}. */
        NUMBER,
        /** {@link Answer.Shares}. */
        DIVISION
    }

    /** What is asked. Later releases may add kinds, but each has one of the shapes. */
    public enum Kind {
        /** The player has priority. */
        PRIORITY(Shape.ACTION),
        /** Which mana abilities pay a cost. */
        PAY(Shape.PAYMENT),
        /** Which way a spell is cast: the words are {@code normal}, {@code alternative} or a keyword. */
        WAY(Shape.SUBSET),
        /** How many times an optional additional cost is paid. */
        OPTIONAL_COST(Shape.NUMBER),
        /** The value of X. */
        X(Shape.NUMBER),
        /** How many Phyrexian symbols are paid with life. */
        PHYREXIAN_LIFE(Shape.NUMBER),
        MODES(Shape.SUBSET),
        /** The targets for one word "target". */
        TARGETS(Shape.SUBSET),
        /** Any other choice of objects, players or words. */
        CHOOSE(Shape.SUBSET),
        /** An order of cards, top first. */
        CARD_ORDER(Shape.ORDER),
        /** The words {@code yes} and {@code no}. */
        MAY(Shape.SUBSET),
        /** Which card, if any, to cast during a resolution. The questions of casting it follow. */
        CAST(Shape.SUBSET),
        /** Which face of that card, by name. */
        FACE(Shape.SUBSET),
        NUMBER(Shape.NUMBER),
        DIVIDE(Shape.DIVISION),
        /** The order in which a player's triggers go on the stack: the last resolves first. */
        STACK_ORDER(Shape.ORDER),
        /** Which replacement or prevention effect applies next. */
        REPLACEMENT(Shape.SUBSET),
        /** Which mana an effect adds, before replacement effects. */
        MANA(Shape.SUBSET),
        /** Pairs that are judged together as one declaration (508.1). */
        ATTACKERS(Shape.SUBSET),
        /** Pairs that are judged together as one declaration (509.1). */
        BLOCKERS(Shape.SUBSET),
        /** The words {@code win} and {@code lose}. Asked only of a scenario, which may fix chance. */
        COIN(Shape.SUBSET),
        /** The result of a die. Asked only of a scenario, which may fix chance. */
        DIE(Shape.NUMBER),
        /** No decision: lets a scenario look at a step in which nobody gets priority. */
        CONTINUE(Shape.SUBSET);

        private final Shape shape;

        Kind(Shape shape) {
            this.shape = shape;
        }

        public Shape shape() {
            return shape;
        }
    }

    public Question {
        options = List.copyOf(options);
    }

    public static Question of(
            Kind kind, int player, GameObject source, String prompt, List<? extends Option> options, int min, int max) {
        return new Question(kind, player, source, prompt, List.copyOf(options), min, max, false, null);
    }

    /**
     * Whether a card name is asked for (201.4). The options are then {@code another name}, which no card has, and the
     * fitting names that the player can see. Any other is given as an {@link Answer.Name}.
     */
    public boolean namesCard() {
        return kind == Kind.CHOOSE
                && prompt.equals("a card name")
                && options.indexOf(new Option.Word("another name")) == 0;
    }

    public Question whileAnnouncing() {
        return new Question(kind, player, source, prompt, options, min, max, true, suggestion);
    }

    public Question suggesting(Answer value) {
        return new Question(kind, player, source, prompt, options, min, max, announcing, value);
    }
}
