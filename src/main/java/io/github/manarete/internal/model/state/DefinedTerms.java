package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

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
    }

    /**
     * A keyword action (701).
     *
     * @param name in lower case, beginning with its verb
     * @param meaning throws {@link IllegalArgumentException} for values that it cannot take
     */
    public record Action(String name, boolean numbered, Party party, Function<KeywordValues, Effect> meaning) {}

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
