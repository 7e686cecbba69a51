package io.github.manarete.internal.host.rulebook;

import io.github.manarete.effect.Abilities;
import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.CardCompiler;
import io.github.manarete.internal.cards.text.SuppliedLines;
import io.github.manarete.internal.drools.rulebase.Literals;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.model.state.Glossary;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells whether a line that a user's DRL defines does anything: by its own data, or through a rule. No one can tell for
 * sure what a rule will match, so a rule that names the line in any way counts.
 */
final class Behaviors {
    private static final int SHORTEST_PART = 3;

    private final RuleBase rules;
    private final Glossary glossary;
    private final Literals literals;

    Behaviors(RuleBase rules, Glossary glossary) {
        this.glossary = glossary;
        this.rules = rules;
        this.literals = rules.usersLiterals();
    }

    /** Whether the line does nothing, or has a keyword that means nothing. */
    boolean idle(String key, List<AbilityDefinition> abilities) {
        boolean lacking = abilities.stream().allMatch(Behaviors::needsARule)
                || abilities.stream().anyMatch(this::unknownKeyword);
        return lacking
                && literals.inRules().stream().noneMatch(literal -> names(literal, key))
                && abilities.stream().noneMatch(ability -> matched(ability.withKey(key)));
    }

    private static boolean needsARule(AbilityDefinition ability) {
        Behavior behavior = ability.behavior();
        if (!ability.keyword().isEmpty()) {
            return false;
        }
        if (behavior instanceof Behavior.Continuous continuous) {
            return continuous.modifications().isEmpty();
        }
        if (behavior instanceof Behavior.Activated activated
                && !activated.cost().equals(Cost.of(activated.cost().mana()))) {
            // Paying it changes the game, as "{T}:" alone does.
            return false;
        }
        return behavior instanceof Behavior.Static
                || (behavior instanceof Behavior.Triggered triggered && triggered.events() == null)
                || behavior.equals(Abilities.asEnters("").behavior())
                || empty(behavior.effect());
    }

    /** {@link Effect#NOTHING} is not empty, since whoever writes it says that nothing happens. */
    private static boolean empty(Effect effect) {
        return effect instanceof Effect.Sequence sequence
                && sequence.parts().stream().allMatch(Behaviors::empty);
    }

    /** The vocabulary's own abilities have keywords too, which only the engine looks for. */
    private boolean unknownKeyword(AbilityDefinition ability) {
        String keyword = ability.keyword();
        return ability.behavior() instanceof Behavior.Static
                && literals.keywords().contains(keyword)
                && !literals.inCards().contains(keyword)
                && !glossary.canGive(keyword)
                && !compiles(keyword);
    }

    private boolean compiles(String keyword) {
        CardData.Face face =
                new CardData.Face("", "", "Creature", StringUtils.capitalize(keyword), "1", "1", null, null, null);
        return new CardCompiler(glossary, SuppliedLines.NONE)
                .read(new CardData("", "normal", List.of(face)))
                .playable();
    }

    /** A rule may find the line by its card's name, or by its key or a part of that. */
    private static boolean names(String literal, String key) {
        String face = key.substring(0, Math.max(0, key.lastIndexOf('/')));
        return literal.equals(face)
                || literal.startsWith(face + " // ")
                || literal.endsWith(" // " + face)
                || (literal.length() >= SHORTEST_PART && key.contains(literal));
    }

    private boolean matched(AbilityDefinition ability) {
        if (!needsARule(ability) && !unknownKeyword(ability)) {
            return false;
        }
        Ability named = fact(ability);
        Ability nameless = fact(new AbilityDefinition("", "", "", ability.zones(), ability.behavior()));
        return List.of(ability.text(), ability.keyword()).stream().anyMatch(literals.inRules()::contains)
                || rules.rules().stream()
                        .anyMatch(rule -> rules.conditions(rule).prefers(named, nameless));
    }

    private static Ability fact(AbilityDefinition ability) {
        Zone zone = ability.zones().stream().findFirst().orElse(Zone.BATTLEFIELD);
        return new Ability(new AbilityId(1, ability.key(), 0), 1, zone, ability, 0);
    }
}
