package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.combat.CombatStatics;
import io.github.manarete.internal.game.combat.Declaration;
import io.github.manarete.internal.game.combat.Pairs;
import io.github.manarete.internal.game.effects.CombatNodes;
import org.jspecify.annotations.Nullable;

/**
 * Static abilities that change the rules of combat. To have one for a time, give it to {@link Lasting#establish}. For
 * "unless" and "as long as", narrow its selector with {@link Filters#where}, in which {@link Combat#defendingPlayer()}
 * and {@link Combat#theAttacker()} are those of the attack or block that is being judged.
 */
public final class CombatRules {
    private CombatRules() {}

    private static Pairs attacks(Selector creatures, @Nullable Selector at) {
        return new Pairs(true, creatures, at);
    }

    private static Pairs blocks(Selector blockers, @Nullable Selector attackers) {
        return new Pairs(false, blockers, attackers);
    }

    private static Selector any() {
        return CombatEvents.anything();
    }

    /** These "can't attack" (508.1c). */
    public static AbilityDefinition cantAttack(Selector creatures) {
        return AbilityDefinition.of("can't attack", new CombatStatics.Restriction(attacks(creatures, null)));
    }

    /** These "can't attack you", or those other players or permanents (508.1c). */
    public static AbilityDefinition cantAttack(Selector creatures, Selector at) {
        return AbilityDefinition.of("can't attack", new CombatStatics.Restriction(attacks(creatures, at)));
    }

    /** These "can't block" (509.1b). */
    public static AbilityDefinition cantBlock(Selector creatures) {
        return AbilityDefinition.of("can't block", new CombatStatics.Restriction(blocks(creatures, null)));
    }

    /** These can't block those attackers: "can't block creatures with power 2 or greater" (509.1b). */
    public static AbilityDefinition cantBlock(Selector creatures, Selector attackers) {
        return AbilityDefinition.of("can't block", new CombatStatics.Restriction(blocks(creatures, attackers)));
    }

    /** These can block no attackers but those: "can block only creatures with flying" (509.1b). */
    public static AbilityDefinition canBlockOnly(Selector creatures, Selector attackers) {
        return cantBlock(creatures, allBut(attackers));
    }

    /** These "can't be blocked" (509.1b). */
    public static AbilityDefinition cantBeBlocked(Selector attackers) {
        return cantBeBlockedBy(attackers, any());
    }

    /** These can't be blocked by those: "can't be blocked by Walls" (509.1b). */
    public static AbilityDefinition cantBeBlockedBy(Selector attackers, Selector blockers) {
        return AbilityDefinition.of("can't be blocked", new CombatStatics.Restriction(blocks(blockers, attackers)));
    }

    /** Only those can block these: "can't be blocked except by Walls" (509.1b). */
    public static AbilityDefinition cantBeBlockedExceptBy(Selector attackers, Selector blockers) {
        return cantBeBlockedBy(attackers, allBut(blockers));
    }

    private static Selector allBut(Selector some) {
        return CombatEvents.anything(Filters.non(Filters.among(some)));
    }

    /** Each of these "can't be blocked by more than" so many creatures (509.1b). */
    public static AbilityDefinition cantBeBlockedByMoreThan(Selector attackers, int most) {
        return AbilityDefinition.of(
                "can't be blocked by more than " + most, new CombatStatics.Blockers(blocks(any(), attackers), 0, most));
    }

    /** Each of these "can't be blocked except by" so many "or more creatures" (509.1b). */
    public static AbilityDefinition cantBeBlockedByFewerThan(Selector attackers, int least) {
        return AbilityDefinition.of(
                "can't be blocked by fewer than " + least,
                new CombatStatics.Blockers(blocks(any(), attackers), least, Declaration.ANY_NUMBER));
    }

    /** "Can't attack alone", "can't attack unless so many of the others also attack". */
    public static AbilityDefinition attacksOnlyWith(Selector creatures, int least, Selector others) {
        return AbilityDefinition.of(
                "can't attack alone",
                new CombatStatics.Company(attacks(creatures, null), others, least, Declaration.ANY_NUMBER));
    }

    /** "Can't block alone", "can't block unless" so many of the others also block (509.1b). */
    public static AbilityDefinition blocksOnlyWith(Selector creatures, int least, Selector others) {
        return AbilityDefinition.of(
                "can't block alone",
                new CombatStatics.Company(blocks(creatures, null), others, least, Declaration.ANY_NUMBER));
    }

    /** No more than so many creatures can attack these each combat. */
    public static AbilityDefinition attackersAtMost(int most, Selector at) {
        return AbilityDefinition.of(
                "no more than " + most + " can attack", new CombatStatics.Crowd(attacks(any(), at), most));
    }

    /** No more than so many of these can block each combat. */
    public static AbilityDefinition blockersAtMost(int most, Selector creatures) {
        return AbilityDefinition.of(
                "no more than " + most + " can block", new CombatStatics.Crowd(blocks(creatures, null), most));
    }

    /** "Can't attack [these] unless its controller pays", so many times over for each creature. */
    public static AbilityDefinition costToAttack(Selector creatures, Selector at, Cost cost, Amount times) {
        return AbilityDefinition.of(
                "can't attack unless its controller pays", new CombatStatics.Toll(attacks(creatures, at), cost, times));
    }

    /** "Can't block [these] unless its controller pays", so many times over for each block (509.1d). */
    public static AbilityDefinition costToBlock(Selector creatures, Selector attackers, Cost cost, Amount times) {
        return AbilityDefinition.of(
                "can't block unless its controller pays",
                new CombatStatics.Toll(blocks(creatures, attackers), cost, times));
    }

    /** An optional cost to attack with this creature, and what follows from it (508.1g). */
    public static AbilityDefinition asItAttacks(String text, Effect... effects) {
        return AbilityDefinition.of(
                text, new CombatStatics.AsAttacks(attacks(Selectors.self(), null), Effect.of(effects)));
    }

    /** Each of these "attacks each combat if able" (508.1d). */
    public static AbilityDefinition attacksIfAble(Selector creatures) {
        return AbilityDefinition.of(
                "attacks if able",
                new CombatStatics.Requirement(attacks(creatures, null), CombatStatics.Each.CREATURE));
    }

    /** Each of these attacks one of those if able: "attacks that opponent this turn if able" (508.1d). */
    public static AbilityDefinition attacksIfAble(Selector creatures, Selector at) {
        return AbilityDefinition.of(
                "attacks if able", new CombatStatics.Requirement(attacks(creatures, at), CombatStatics.Each.CREATURE));
    }

    /** Each of these "blocks each combat if able" (509.1c). */
    public static AbilityDefinition blocksIfAble(Selector creatures) {
        return AbilityDefinition.of(
                "blocks if able", new CombatStatics.Requirement(blocks(creatures, null), CombatStatics.Each.CREATURE));
    }

    /** Each of the creatures blocks each of the attackers if able; "all creatures able to block it do so". */
    public static AbilityDefinition blocksIfAble(Selector creatures, Selector attackers) {
        return AbilityDefinition.of(
                "blocks it if able",
                new CombatStatics.Requirement(blocks(creatures, attackers), CombatStatics.Each.PAIR));
    }

    /** Each of the attackers must be blocked by one of the creatures if able. */
    public static AbilityDefinition mustBeBlocked(Selector attackers, Selector by) {
        return AbilityDefinition.of(
                "must be blocked if able",
                new CombatStatics.Requirement(blocks(by, attackers), CombatStatics.Each.ATTACKER));
    }

    /** These are goaded by you (701.15b). */
    public static AbilityDefinition goaded(Selector creatures) {
        return CombatNodes.goaded(creatures);
    }

    /** Each of these "can block an additional creature each combat", or so many more. */
    public static AbilityDefinition canBlockAdditional(Selector creatures, Amount more) {
        return AbilityDefinition.of(
                "can block additional creatures", new CombatStatics.Capacity(blocks(creatures, null), more));
    }

    /** Each of these "can block any number of creatures". */
    public static AbilityDefinition canBlockAnyNumber(Selector creatures) {
        return canBlockAdditional(creatures, Amounts.number(Declaration.ANY_NUMBER));
    }

    /** Each of these "can attack as though it didn't have defender" (702.3b). */
    public static AbilityDefinition canAttackDespiteDefender(Selector creatures) {
        return AbilityDefinition.of(
                "can attack as though it didn't have defender",
                new CombatStatics.AsThough(attacks(creatures, null), "702.3b"));
    }

    /** Each of these "can attack as though it had haste" (302.6). */
    public static AbilityDefinition canAttackAsThoughHaste(Selector creatures) {
        return AbilityDefinition.of(
                "can attack as though it had haste", new CombatStatics.AsThough(attacks(creatures, null), "302.6"));
    }

    /** They can block creatures with shadow as though they had it, or as though those did not. */
    public static AbilityDefinition canBlockDespiteShadow(Selector creatures) {
        return AbilityDefinition.of(
                "can block creatures with shadow",
                new CombatStatics.AsThough(blocks(creatures, Selectors.all(Filters.withKeyword("shadow"))), "702.28b"));
    }

    /** Each of these "assigns combat damage equal to its toughness rather than its power". */
    public static AbilityDefinition assignsDamageByToughness(Selector creatures) {
        return AbilityDefinition.of(
                "assigns combat damage equal to its toughness",
                new CombatStatics.Assigns(creatures, CombatStatics.Manner.BY_TOUGHNESS));
    }

    /** Each of these "assigns no combat damage". */
    public static AbilityDefinition assignsNoDamage(Selector creatures) {
        return AbilityDefinition.of(
                "assigns no combat damage", new CombatStatics.Assigns(creatures, CombatStatics.Manner.NOT_AT_ALL));
    }

    /** Each of these may "assign its combat damage as though it weren't blocked". */
    public static AbilityDefinition mayAssignAsThoughUnblocked(Selector creatures) {
        return AbilityDefinition.of(
                "may assign its combat damage as though it weren't blocked",
                new CombatStatics.Assigns(creatures, CombatStatics.Manner.AS_THOUGH_UNBLOCKED));
    }

    /** If a player attacks with anything, these of their creatures attack if able. */
    public static AbilityDefinition allAttackIfAnyDoes(Selector creatures) {
        return AbilityDefinition.of(
                "all attack if able",
                new CombatStatics.Requirement(attacks(creatures, null), CombatStatics.Each.CREATURE_IF_ANY));
    }
}
