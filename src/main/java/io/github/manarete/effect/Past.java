package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.CombatPastNodes;
import io.github.manarete.internal.game.effects.DamageResultNodes;
import io.github.manarete.internal.game.effects.OriginNodes;
import io.github.manarete.internal.game.effects.PastNodes;
import io.github.manarete.internal.game.effects.SpellNodes;
import io.github.manarete.internal.game.effects.TotalAtOnce;
import io.github.manarete.internal.game.turn.EarlierCasters;
import io.github.manarete.internal.game.turn.EarlierDealers;
import io.github.manarete.internal.game.turn.TurnFacts;

/** What has happened this turn, and what came of the previous instruction. */
public final class Past {
    private Past() {}

    /** For "do this only once each turn": notes that it has been done. */
    public static Effect markDone() {
        return new PastNodes.MarkDone();
    }

    /** Whether this ability of this object has carried out {@link #markDone} this turn. */
    public static Condition doneThisTurn() {
        return new PastNodes.WasDone();
    }

    /** For {@link Events#provided}: the draw is its player's first in their draw step. */
    public static Condition firstDrawOfDrawStep() {
        return new PastNodes.FirstDrawOfStep();
    }

    /** For {@link Events#provided}: no such event with the same subject came before it this turn. */
    public static Condition firstThisTurn(EventPattern events, Selector subject, boolean oneOrMore) {
        return new PastNodes.First(events, subject, oneOrMore);
    }

    /** How often this ability has resolved this turn, this time included. */
    public static Amount timesResolvedThisTurn() {
        return new PastNodes.Resolutions();
    }

    /** How often you have cast your commanders from the command zone in this game. */
    public static Amount timesYouCastYourCommander() {
        return new PastNodes.CommanderCasts();
    }

    /** How many spells these players cast in the previous turn: "if no spells were cast last turn". */
    public static Amount spellsCastLastTurn(Selector players) {
        return new PastNodes.SpellsLastTurn(players);
    }

    /** How many spells were cast before this one this turn. */
    public static Amount spellsCastBefore(Selector spell) {
        return new PastNodes.SpellsBefore(spell);
    }

    /** The number of this turn, counting every player's turns from 1. */
    public static Amount turnNumber() {
        return new PastNodes.TurnNumber();
    }

    /** How often such an event has happened this turn. */
    public static Amount timesThisTurn(EventPattern events) {
        return new PastNodes.ThisTurn(events, false);
    }

    /** The amounts of all such events of this turn, added up. */
    public static Amount totalThisTurn(EventPattern events) {
        return new PastNodes.ThisTurn(events, true);
    }

    /** How many different objects such events were about this turn, wherever they are now. */
    public static Amount objectsThisTurn(EventPattern events) {
        return new PastNodes.ObjectsThisTurn(events);
    }

    /** The players of such events this turn, even those who have since left the game. */
    public static Selector playersThisTurn(EventPattern events) {
        return new CombatPastNodes.PlayersThisTurn(events);
    }

    /** The object of the triggering event as it was then, before such results as the counters from wither (120.4). */
    public static Selector thatObjectAsItWas() {
        return new CombatPastNodes.AsItWas();
    }

    /** Whether such an event has happened this turn: "if a creature died this turn". */
    public static Condition happenedThisTurn(EventPattern events) {
        return Conditions.atLeast(timesThisTurn(events), Amounts.number(1));
    }

    /** The object or player of such an event this turn. */
    public static Filter tookPartThisTurn(EventPattern events) {
        return new PastNodes.TookPart(events);
    }

    /** The amounts of the previous instruction's events of this class, added up: "the life lost this way". */
    public static Amount amountThisWay(Class<? extends Event> kind) {
        return new PastNodes.Outcome(kind.getSimpleName());
    }

    /** The objects of the previous instruction's events of this class, as they were before: "destroyed this way". */
    public static Selector affectedThisWay(Class<? extends Event> kind) {
        return new PastNodes.Affected(kind.getSimpleName());
    }

    /** These objects; but for one whose leaving triggered the ability, what it became in its new zone (400.7e). */
    public static Selector whereItWent(Selector objects) {
        return new PastNodes.WhereItWent(objects);
    }

    /** How many turns you have begun in this game, this one included: 3 in "your third turn". */
    public static Amount yourTurnsSoFar() {
        return new TurnFacts.YourTurns();
    }

    /** "The number of players who have lost the game". */
    public static Amount playersWhoLost() {
        return new TurnFacts.Losers();
    }

    /** The spells that these players have cast this turn, each as it was when it was cast. */
    public static Selector spellsCastThisTurn(Selector players) {
        return new SpellNodes.CastThisTurn(players);
    }

    /** Whether one of these players has cast a spell "this game". */
    public static Condition hasCastASpell(Selector players) {
        return new EarlierCasters.HasCast(players);
    }

    /** For {@link Events#provided}: the amounts of all such events that happen together with this one, added up. */
    public static Amount totalAtOnce(EventPattern events) {
        return new TotalAtOnce(events);
    }

    /** The greatest total of the amounts of such events of this turn for one player, who may have left the game. */
    public static Amount mostForOnePlayerThisTurn(EventPattern events) {
        return new PastNodes.MostForOne(events);
    }

    /** A permanent that "entered from" this zone this turn. One that was cast entered from the stack. */
    public static Filter enteredFrom(Zone zone) {
        return new OriginNodes.EnteredFrom(zone);
    }

    /** The players who were dealt damage, drew a card or the like "this way": by the previous instruction. */
    public static Selector playersThisWay(Class<? extends Event> kind) {
        return new DamageResultNodes.PlayersAffected(kind.getSimpleName());
    }

    /** Carries out the effect, and makes {@link #doneThisTurn} true: "do this only once each turn" (603.2h). */
    public static Effect markingDone(Effect effect) {
        return new PastNodes.Doing(effect);
    }

    /** How many different sources dealt such damage this turn. */
    public static Amount sourcesThisTurn(EventPattern damage) {
        return new DamageResultNodes.SourcesThisTurn(damage);
    }

    /** A permanent that has dealt damage since it entered, in whatever turn. */
    public static Filter hasDealtDamage() {
        return new EarlierDealers.HasDealt();
    }
}
