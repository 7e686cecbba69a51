package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Targeted;
import io.github.manarete.internal.game.combat.Defenses;
import io.github.manarete.internal.game.effects.ProtectionNodes;

/**
 * Protection, hexproof, ward and regeneration. Plain {@code hexproof}, {@code shroud} and {@code indestructible} are
 * {@link Abilities#keyword}s.
 */
public final class Protections {
    private Protections() {}

    /** "Protection from [quality]" (702.16); the words are its label. */
    public static AbilityDefinition protectionFrom(String quality, Filter from) {
        return ProtectionNodes.protection(quality, Selectors.self(), from, ProtectionNodes.NOTHING);
    }

    /** These players have protection. */
    public static AbilityDefinition playersHaveProtection(Selector players, String quality, Filter from) {
        return ProtectionNodes.protection(quality, players, from, ProtectionNodes.NOTHING)
                .withKeyword("");
    }

    /** Protection that does not remove the Aura that grants it (702.16n). */
    public static Modification grantProtectionKeepingThis(String quality, Filter from) {
        return new ProtectionNodes.Keeping(quality, from);
    }

    /** Protection from the color that the effect, or its source, chose. */
    public static Modification grantProtectionFromChosenColor(boolean keepingThis) {
        return new ProtectionNodes.FromChosen(true, keepingThis);
    }

    /** Protection from the type that the effect, or its source, chose (702.16a). */
    public static Modification grantProtectionFromChosenType() {
        return new ProtectionNodes.FromChosen(false, false);
    }

    /** "Hexproof from [quality]"; the words are its label (702.11d). */
    public static AbilityDefinition hexproofFrom(String quality, Filter from) {
        return AbilityDefinition.of("hexproof from " + quality, new Defenses.Hexproof(Selectors.self(), from))
                .withKeyword("hexproof");
    }

    /** These players have hexproof from such sources: "you have hexproof" (702.11c). */
    public static AbilityDefinition playersHaveHexproof(Selector players, Filter from) {
        return AbilityDefinition.of("you have hexproof", new Defenses.Hexproof(players, from));
    }

    /** These objects or players can't be the targets of such spells, or of abilities from such sources. */
    public static AbilityDefinition cantBeTargeted(Selector who, Filter sources) {
        return AbilityDefinition.of("can't be the target", new Defenses.Untargetable(who, sources, false));
    }

    /** These can be the targets of such sources' spells and abilities as though they didn't have hexproof. */
    public static AbilityDefinition asThoughNoHexproof(Selector who, Filter sources) {
        return AbilityDefinition.of("as though it didn't have hexproof", new Defenses.IgnoresHexproof(who, sources));
    }

    /** "Can't be enchanted", "can't be equipped". */
    public static AbilityDefinition cantHaveAttached(Selector who, Filter attachments) {
        return AbilityDefinition.of("can't have that attached", new Defenses.Unattachable(who, attachments));
    }

    /** The spell or ability whose targeting triggered this ability. */
    public static Selector whatTargetsIt() {
        return new ProtectionNodes.Targeting();
    }

    /** "Ward [cost]": an opponent's spell or ability that targets this is countered unless they pay (702.21a). */
    public static AbilityDefinition ward(Cost cost) {
        return ward(cost, Amounts.number(1));
    }

    /** Ward with a cost that is paid so many times over, as worked out on resolution (702.21b). */
    public static AbilityDefinition ward(Cost cost, Amount times) {
        return Abilities.triggered(
                        "Ward",
                        Events.event(Targeted.class, Selectors.opponents(), Selectors.self()),
                        Flow.onlyIf(
                                Conditions.thereIs(whatTargetsIt()),
                                Flow.mayPayElse(
                                        Selectors.thatPlayer(),
                                        cost,
                                        times,
                                        Effect.NOTHING,
                                        ZoneEffects.counter(whatTargetsIt()))))
                .withKeyword("ward");
    }

    /** Gives each a regeneration shield for this turn (701.19a). */
    public static Effect regenerate(Selector permanents) {
        return new ProtectionNodes.Shield(permanents);
    }

    /** These regenerate each time that they would be destroyed (701.19b). */
    public static AbilityDefinition regenerates(Selector permanents) {
        return ProtectionNodes.regenerates(permanents);
    }

    /** They "can't be the target of" spells that fit. Abilities may target them. */
    public static AbilityDefinition cantBeTargetedBySpells(Selector who, Filter spells) {
        return AbilityDefinition.of("can't be the target", new Defenses.Untargetable(who, spells, true));
    }

    /** "Protection from creatures of the chosen type": from what fits and has the type that the source chose. */
    public static Modification grantProtectionFromChosenTypeAmong(Filter kind) {
        return new ProtectionNodes.FromChosen(false, false, kind);
    }

    /** These "can't be regenerated" (701.19c). */
    public static AbilityDefinition cantBeRegenerated(Selector permanents) {
        return AbilityDefinition.of("can't be regenerated", new Defenses.NoRegeneration(permanents));
    }

    /** "Hexproof from activated and triggered abilities": spells may still target it (702.11d). */
    public static AbilityDefinition hexproofFromAbilities() {
        return AbilityDefinition.of(
                        "hexproof from abilities", new Defenses.Hexproof(Selectors.self(), Filters.allOf(), true))
                .withKeyword("hexproof");
    }
}
