package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.ManaCost;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a rule base defines for card text besides plain keywords.
 *
 * @param abilityWords in lower case (207.2c)
 * @param counters kinds of counter, in lower case, other than keyword counters
 * @param tokens the predefined tokens (111.10), by their names in lower case
 */
public record DefinedTerms(
        List<ValuedKeyword> keywords,
        List<Action> actions,
        Set<String> abilityWords,
        KnownSubtypes subtypes,
        Set<String> counters,
        Map<String, CardDefinition> tokens) {
    public static final DefinedTerms NONE =
            new DefinedTerms(List.of(), List.of(), Set.of(), KnownSubtypes.STANDARD, Set.of(), Map.of());

    public DefinedTerms {
        keywords = List.copyOf(keywords);
        actions = List.copyOf(actions);
        abilityWords = Set.copyOf(abilityWords);
        counters = Set.copyOf(counters);
        tokens = Map.copyOf(tokens);
    }

    /**
     * A keyword with a number, a cost or both.
     *
     * @param meaning throws {@link IllegalArgumentException} for values that it cannot take
     */
    public record ValuedKeyword(
            String name, boolean numbered, boolean costed, Function<KeywordValues, List<AbilityDefinition>> meaning) {
        public String id() {
            return KeywordReferences.id(name);
        }

        /** How it is written: "kindle N". */
        public String form() {
            return form(id(), numbered, costed);
        }

        public static String form(String id, boolean numbered, boolean costed) {
            return id + (numbered ? " N" : "") + (!costed ? "" : numbered ? "—[cost]" : " [cost]");
        }

        /** Its abilities; null is for a value that it does not have. */
        public List<AbilityDefinition> with(@Nullable Amount amount, @Nullable Cost cost) {
            return meaning.apply(values(amount, cost));
        }

        /** Its abilities with the values that a definition is tried with. */
        public List<AbilityDefinition> example() {
            return meaning.apply(example(numbered, costed));
        }

        public static KeywordValues example(boolean numbered, boolean costed) {
            return values(numbered ? new Amount.Fixed(2) : null, costed ? Cost.of(ManaCost.of("{1}")) : null);
        }

        private static KeywordValues values(@Nullable Amount amount, @Nullable Cost cost) {
            return new KeywordValues(
                    amount == null ? new Amount.Fixed(0) : amount, cost == null ? Cost.FREE : cost, null);
        }
    }

    /**
     * A keyword action (701).
     *
     * @param name in lower case, beginning with its verb
     * @param past the ways in which its past tense may be spelt
     * @param meaning throws {@link IllegalArgumentException} for values that it cannot take
     */
    public record Action(
            String name,
            String thirdPerson,
            List<String> past,
            boolean numbered,
            Party party,
            Function<KeywordValues, Effect> meaning) {
        /** The note in which its meaning finds a number that is not plain. */
        public static final String NUMBER = "the action's number";

        /** The note in which its meaning finds what it is done by or to. */
        public static final String SUBJECT = "the action's subject";

        public static boolean isOwnNote(String name) {
            return name.equals(NUMBER) || name.equals(SUBJECT);
        }

        /** How it is written: "scorch [permanent] N". */
        public String form() {
            String words =
                    switch (party) {
                        case NONE -> name;
                        case DONE_BY_PERMANENT -> "[permanent] " + name;
                        case DONE_TO_PERMANENT -> name + " [permanent]";
                        case DONE_TO_PLAYER -> name + " [player]";
                    };
            return words + (numbered ? " N" : "");
        }
    }

    /** Who or what a keyword action names besides the player who performs it. */
    public enum Party {
        NONE,
        /** As in "this creature explores". */
        DONE_BY_PERMANENT,
        /** As in "detain target creature". */
        DONE_TO_PERMANENT,
        DONE_TO_PLAYER
    }
}
