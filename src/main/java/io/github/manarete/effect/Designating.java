package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.change.Merging;
import io.github.manarete.internal.game.effects.DesignationNodes;
import io.github.manarete.internal.game.effects.ExiledSpellNodes;
import io.github.manarete.internal.game.effects.PutNameSticker;
import io.github.manarete.internal.game.effects.StandingNodes;
import io.github.manarete.internal.game.turn.ChooseSectors;
import java.util.List;

/** Designations: markers on permanents and players that are neither counters nor abilities. */
public final class Designating {
    /** What monstrosity makes a permanent (701.37b). */
    public static final String MONSTROUS = "monstrous";
    /** A creature that has menace and can't block for being suspected (701.60c). */
    public static final String SUSPECTED = "suspected";
    /** What renown makes a creature (702.112b). */
    public static final String RENOWNED = "renowned";
    /** What saddle makes a permanent until end of turn (702.171b). */
    public static final String SADDLED = "saddled";
    /** A Case that has been solved (719.3b). */
    public static final String SOLVED = "solved";
    /** A permanent that has been harnessed (701.64b). */
    public static final String HARNESSED = "harnessed";
    /** What ascend gives a player for the rest of the game (702.131c). */
    public static final String CITYS_BLESSING = "city's blessing";
    /** The number of a player's speed, from 1 to 4 (702.179). */
    public static final String SPEED = "speed";

    /** The level of a Class; a permanent without one is at level 1 (716.2d). */
    public static final String LEVEL = "level";

    /** The id of the creature that soulbond pairs it with. */
    public static final String PAIRED = DesignationNodes.PAIRED;

    /** 2 when a permanent with echo comes under a player's control, and 1 less in each of their upkeeps. */
    public static final String ECHO = "echo";

    /** The three sectors that space sculptor divides creatures among (702.158b). */
    public static final List<String> SECTORS = ChooseSectors.SECTORS;

    /** A permanent whose controller may cast a copy of its prepare spell (722.3a). */
    public static final String PREPARED = ExiledSpellNodes.PREPARED;

    /** The number of times that a permanent has mutated (702.140d). */
    public static final String MUTATED = Merging.MUTATED;

    /** A card that warp's delayed ability has exiled (702.185b). */
    public static final String WARPED = "warped";

    private Designating() {}

    /** Your Ring-bearer (701.54b). */
    public static Filter ringBearer() {
        return new DesignationNodes.Bearer();
    }

    /** Gives each of these a designation that has no number: "it becomes renowned". */
    public static Effect designate(Selector holders, String name) {
        return designate(holders, name, Amounts.number(1));
    }

    /** Gives a designation that has a number; 0 takes it away. */
    public static Effect designate(Selector holders, String name, Amount value) {
        return new DesignationNodes.Give(holders, name, value);
    }

    /** With this designation: "as long as this creature is monstrous". */
    public static Filter designated(String name) {
        return new DesignationNodes.Has(name);
    }

    /** The number of a designation, or 0 for those that lack it. */
    public static Amount designation(Selector holders, String name) {
        return new DesignationNodes.ValueOf(holders, name);
    }

    /** One of these gets the designation, or a new number for it. */
    public static EventPattern becoming(Selector holders, String name) {
        return new DesignationNodes.Becoming(holders, name);
    }

    /** An activated ability with "activate only once" (602.5b). */
    public static AbilityDefinition onlyOnce(AbilityDefinition ability) {
        return Keywords.restricted(
                new DesignationNodes.Once(), Keywords.costing(Costs.cost(new DesignationNodes.Once()), ability));
    }

    /** "If you were the monarch as the turn began" (725). */
    public static Condition youWereTheMonarch() {
        return new StandingNodes.WereTheMonarch();
    }

    /** "Goaded", by any player (701.15b). */
    public static Filter isGoaded() {
        return new StandingNodes.IsGoaded();
    }

    /** Any player's Ring-bearer (701.54b). */
    public static Filter anyRingBearer() {
        return new StandingNodes.AnyRingBearer();
    }

    /** "Activate only once": this ability of this object has not paid {@link #markActivated} yet. */
    public static Condition notYetActivated() {
        return new DesignationNodes.Once();
    }

    /** Among the parts of a cost: it can be paid once for each ability of each object. */
    public static Effect markActivated() {
        return new DesignationNodes.Once();
    }

    /** How often the Ring has tempted you in this game (701.54c). */
    public static Amount timesTempted() {
        return new StandingNodes.Temptations();
    }

    /**
     * "Put a name sticker on" this, if you own it and have one that is on nothing (123.3). The number of unique vowels
     * on that sticker (123.6e), or else 0, is noted under this name.
     */
    public static Effect putNameSticker(String vowels) {
        return new PutNameSticker(vowels);
    }
}
