package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.game.effects.CombatNodes;
import io.github.manarete.internal.game.effects.CombatPastNodes;
import io.github.manarete.internal.game.effects.CrewNodes;
import io.github.manarete.internal.game.effects.TurnNodes;
import io.github.manarete.internal.game.turn.CombatRecord;
import java.util.Arrays;

/** Ways to speak of who is in combat, and effects that change it. */
public final class Combat {
    private Combat() {}

    /** "Attacking creature" (508.1k). */
    public static Filter attacking() {
        return CombatNodes.Role.ATTACKING;
    }

    /** Attacking one of these players or permanents. */
    public static Filter attacking(Selector at) {
        return new CombatNodes.Attacking(at);
    }

    /** "Attacking alone": it is attacking and no other creature is (506.5). */
    public static Filter attackingAlone() {
        return CombatNodes.Role.ATTACKING_ALONE;
    }

    /** "Blocking creature" (509.1g). */
    public static Filter blocking() {
        return CombatNodes.Role.BLOCKING;
    }

    /** Blocking one of these attackers: "each creature blocking it". */
    public static Filter blocking(Selector attackers) {
        return new CombatNodes.Engaged(true, attackers);
    }

    /** "Blocking alone": it is blocking and no other creature is (506.5). */
    public static Filter blockingAlone() {
        return CombatNodes.Role.BLOCKING_ALONE;
    }

    /** "Blocked creature", which it stays even if its blockers leave combat (509.1h). */
    public static Filter blocked() {
        return CombatNodes.Role.BLOCKED;
    }

    /** Blocked by one of these: "target creature it's blocking". */
    public static Filter blockedBy(Selector blockers) {
        return new CombatNodes.Engaged(false, blockers);
    }

    /** Attacking and not blocked, which no creature is until blockers have been declared (509.1h). */
    public static Filter unblocked() {
        return CombatNodes.Role.UNBLOCKED;
    }

    /** What attacked, blocked or was dealt damage in such an event this turn. */
    public static Filter subjectThisTurn(EventPattern events) {
        return new CombatNodes.Earlier(events, false);
    }

    /** What dealt such damage, was blocked in such a block, or was so crewed or saddled, this turn. */
    public static Filter otherPartyThisTurn(EventPattern events) {
        return new CombatNodes.Earlier(events, true);
    }

    /** A player "dealt combat damage this game by a creature named" so. */
    public static Filter damagedThisGameBy(String name) {
        return new CombatRecord.DamagedBy(name);
    }

    /** What one of these creatures attacked "during your last combat". */
    public static Filter attackedInYourLastCombatBy(Selector creatures) {
        return new CombatRecord.LastAttacked(creatures);
    }

    /** "Defending player" (508.5). */
    public static Selector defendingPlayer() {
        return CombatNodes.Party.DEFENDING_PLAYER;
    }

    /** The attacking creature of the attack or block that triggered the ability, or that is being judged. */
    public static Selector theAttacker() {
        return CombatNodes.Party.ATTACKER;
    }

    /** The blocking creature of the block that triggered the ability. */
    public static Selector theBlocker() {
        return CombatNodes.Party.BLOCKER;
    }

    /** The player or permanent whose being attacked triggered the ability. */
    public static Selector theAttacked() {
        return CombatNodes.Party.ATTACKED;
    }

    /** "That Vehicle" or "that Mount", whose being crewed or saddled triggered the ability. */
    public static Selector theCrewed() {
        return new CrewNodes.Crewed();
    }

    /** These players and the planeswalkers that they control: "you or planeswalkers you control". */
    public static Selector orTheirPlaneswalkers(Selector players) {
        return Selectors.both(players, Selectors.all(Filters.planeswalker(), Filters.controlledBy(players)));
    }

    /** Whether such an event has happened in this combat phase: "if a Pirate attacked this combat". */
    public static Condition happenedThisCombat(EventPattern events) {
        return new CombatPastNodes.ThisCombat(events);
    }

    /** "If it's the first combat phase of the turn". */
    public static Condition firstCombat() {
        return Conditions.allTrue(
                duringCombat(),
                Conditions.untrue(Conditions.atLeast(
                        Past.timesThisTurn(Events.beginningOf(Step.BEGIN_COMBAT, Selectors.players())),
                        Amounts.number(2))));
    }

    /** Whether it is a combat phase, in any player's turn. */
    public static Condition duringCombat() {
        return Conditions.during(
                Arrays.stream(Step.values()).filter(Step::combat).toArray(Step[]::new));
    }

    /** What these creatures are attacking, or were as they left the battlefield. */
    public static Selector attackedBy(Selector attackers) {
        return new CombatNodes.AttackedBy(attackers);
    }

    /** "The monarch"; nobody if there is none (725.1). */
    public static Selector theMonarch() {
        return CombatNodes.Party.MONARCH;
    }

    /** How many players have been attacked in this combat. */
    public static Amount playersAttacked() {
        return new CombatNodes.PlayersAttacked();
    }

    /** It enters attacking what its controller chooses (508.4). */
    public static Entering.Detail entersAttacking() {
        return new Entering.NodeDetail(new CombatNodes.EntersAttacking(null));
    }

    /** It enters "attacking that player", or that permanent (508.4). */
    public static Entering.Detail entersAttacking(Selector at) {
        return new Entering.NodeDetail(new CombatNodes.EntersAttacking(at));
    }

    /** "Remove it from combat" (506.4). */
    public static Effect removeFromCombat(Selector permanents) {
        return new CombatNodes.Remove(permanents);
    }

    /** Each of these that is attacking and not yet blocked "becomes blocked" (509.1h). */
    public static Effect becomeBlocked(Selector attackers) {
        return new CombatNodes.Block(attackers);
    }

    /** "Goad target creature", until your next turn (701.15a). */
    public static Effect goad(Selector creatures) {
        return goad(creatures, Lasting.untilYourNextTurn());
    }

    /** Goads these for another length of time, such as "for the rest of the game" (701.15b). */
    public static Effect goad(Selector creatures, Duration duration) {
        return new CombatNodes.Goad(creatures, duration);
    }

    /** "You become the monarch", or another player does (725.1). */
    public static Effect becomeMonarch(Selector player) {
        return new CombatNodes.Crown(player);
    }

    /** "This combat", "until end of combat" (511.2). */
    public static Duration thisCombat() {
        return Duration.of(Duration.Until.END_OF_COMBAT);
    }

    /** One of these players was attacked in the latest combat (508.6). */
    public static Condition wasAttacked(Selector players) {
        return new CombatNodes.WasAttacked(players);
    }

    /** The total power that these players attacked with this combat, as it was just after they declared. */
    public static Amount powerAttackedWith(Selector players) {
        return new CombatNodes.DeclaredPower(players);
    }

    /** The defending player of each of these attacking creatures (508.5). */
    public static Selector defenderAgainst(Selector attackers) {
        return new CombatNodes.DefenderAgainst(attackers);
    }

    /** The latest combat has reached its declare blockers step: "after blockers are declared" (506.7). */
    public static Condition afterBlockersAreDeclared() {
        return new TurnNodes.AfterBlockers();
    }

    /** A delayed trigger for the next end of combat step. */
    public static Effect atEndOfCombat(Effect... effects) {
        return Lasting.delayed("At end of combat", Events.beginningOf(Step.END_COMBAT, Selectors.players()), effects);
    }

    /** The creatures that were declared as attackers in this combat. */
    public static Selector attackersThisCombat() {
        return new CombatNodes.Declared();
    }
}
