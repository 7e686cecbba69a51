package io.github.manarete.effect;

import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.game.effects.CastingNodes;
import io.github.manarete.internal.game.effects.InsteadNodes;
import io.github.manarete.internal.game.effects.SpellNodes;
import io.github.manarete.internal.game.legal.ExtraLands;
import io.github.manarete.internal.game.legal.Leeway;
import io.github.manarete.internal.game.legal.OfferedCost;
import io.github.manarete.internal.game.legal.OnlyUsing;
import io.github.manarete.internal.game.legal.OwnCost;
import io.github.manarete.internal.game.legal.OwnLimit;
import io.github.manarete.internal.game.legal.OwnWay;
import io.github.manarete.internal.game.legal.Permission;
import io.github.manarete.internal.game.legal.Prohibition;
import io.github.manarete.internal.game.legal.Uncounterable;
import io.github.manarete.internal.game.stack.AsCast;
import io.github.manarete.internal.game.stack.CastNow;
import io.github.manarete.internal.game.stack.CastWhileSearching;
import io.github.manarete.internal.game.stack.EachSpell;
import io.github.manarete.internal.game.stack.NextSpell;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Abilities and effects that change what may be played, from where and when (601.3). */
public final class Spellcasting {
    private static final String PLAYABLE = "playable";

    private Spellcasting() {}

    /** "You may [cost] rather than pay this spell's mana cost", if the condition holds (118.9). */
    public static AbilityDefinition alternativeCost(Cost cost, Condition condition) {
        return castable("", Way.of("alternative", cost), condition);
    }

    /** A way to cast this card: from these zones or, with none, from wherever it may be cast anyway. */
    public static AbilityDefinition castable(String keyword, Way way, Condition condition, Zone... from) {
        return ofCard(keyword, new OwnWay(way, List.of(from), condition, null));
    }

    /** "As an additional cost to cast this spell" (118.8). */
    public static AbilityDefinition additionalCost(Cost cost) {
        return ofCard("", new OwnCost(new AdditionalCost("additional", cost, 1, 1)));
    }

    /** An additional cost that may be paid up to so many times; {@link Amounts#timesPaid} knows it by its keyword. */
    public static AbilityDefinition optionalCost(String keyword, Cost cost, int most) {
        return ofCard(
                keyword,
                new OwnCost(new AdditionalCost(
                        keyword, (keyword + " " + cost.mana()).toLowerCase(Locale.ROOT), cost, 0, most)));
    }

    /** These players may pay this, which goes by the keyword, as an additional cost to cast such spells (118.8). */
    public static AbilityDefinition mayAlsoPay(Selector players, Filter spells, String keyword, Cost cost) {
        return AbilityDefinition.of("", new OfferedCost(players, spells, new AdditionalCost(keyword, cost, 0, 1)));
    }

    /** "Cast this spell only if". */
    public static AbilityDefinition castOnlyIf(Condition condition) {
        return ofCard("", new OwnLimit(condition));
    }

    /** These players may cast those cards from where they are or, with {@code lands}, play them. */
    public static AbilityDefinition mayPlay(Selector players, Selector cards, Filter played, boolean lands, Way way) {
        return AbilityDefinition.of("", new Permission(players, cards, played, lands, way, Condition.ALWAYS, false));
    }

    /** These players may cast such spells in this way too, as "as though they had flash" allows. */
    public static AbilityDefinition mayCastAs(Selector players, Filter spells, Way way) {
        return AbilityDefinition.of("", new Permission(players, null, spells, false, way, Condition.ALWAYS, false));
    }

    /** A permission that allows only one play each turn. */
    public static AbilityDefinition onePlayEachTurn(AbilityDefinition ability) {
        Permission old = Abilities.as(Permission.class, ability);
        return ability.with(new Permission(
                old.players(), old.cards(), old.played(), old.lands(), old.way(), old.condition(), true));
    }

    /** These players "may play an additional land on each of" their turns, or so many more (305.2). */
    public static AbilityDefinition additionalLands(Selector players, Amount count) {
        return AbilityDefinition.of("", new ExtraLands(players, count, Condition.ALWAYS));
    }

    /** These players "can't cast" such spells (601.3). */
    public static AbilityDefinition cantCast(Selector players, Filter spells) {
        return prohibit(Prohibition.Deed.CAST, players, spells);
    }

    /** These players "can't play" such lands. */
    public static AbilityDefinition cantPlayLands(Selector players, Filter lands) {
        return prohibit(Prohibition.Deed.PLAY_LAND, players, lands);
    }

    /** These players can't activate abilities of such sources, perhaps "unless they're mana abilities". */
    public static AbilityDefinition cantActivate(Selector players, Filter sources, boolean manaAbilitiesToo) {
        return prohibit(
                manaAbilitiesToo ? Prohibition.Deed.ACTIVATE : Prohibition.Deed.ACTIVATE_UNLESS_MANA_ABILITY,
                players,
                sources);
    }

    private static AbilityDefinition prohibit(Prohibition.Deed deed, Selector players, Filter objects) {
        return AbilityDefinition.of("", new Prohibition(deed, players, objects, Condition.ALWAYS));
    }

    /** These spells "can't be countered". For a spell's own, let it function on the stack (113.6g). */
    public static AbilityDefinition cantBeCountered(Selector spells) {
        return AbilityDefinition.of("", new Uncounterable(Filters.among(spells), Condition.ALWAYS));
    }

    /** You may cast up to so many of these cards now, as the effect resolves (608.2g). */
    public static Effect mayCastNow(Selector cards, Filter spells, Way way, Amount most) {
        return new CastNow(cards, spells, way, false, true, most);
    }

    /** You may play each of these cards now. */
    public static Effect mayPlayNow(Selector cards, Way way) {
        return new CastNow(cards, Filters.allOf(), way, true, true, Amounts.numberOf(cards));
    }

    /** A way of casting whose spell is exiled instead of going to a graveyard or, if so stated, anywhere else. */
    public static Way exiledAfterwards(Way way, boolean fromAnyMove) {
        EventPattern leaving = fromAnyMove
                ? Events.provided(Instead.wouldMove(self(), Zone.STACK, null), new InsteadNodes.NotTo(Zone.EXILE))
                : Instead.wouldMove(self(), Zone.STACK, Zone.GRAVEYARD);
        return way.then(Lasting.establish(
                Abilities.replacement("exile it instead", leaving, Instead.goesInsteadTo(Zone.EXILE)),
                Lasting.whileSourceStays()));
    }

    /** The owners of these cards may cast them this way for as long as they stay where they are. */
    static Effect castableWhileThere(Selector cards, Way way, Condition condition) {
        Selector card = Selectors.each();
        return Flow.forEach(
                cards,
                Lasting.establish(
                        mayPlay(
                                Selectors.onlyWhile(condition, Selectors.ownerOf(card)),
                                card,
                                Filters.allOf(),
                                false,
                                way),
                        Lasting.asLongAs(Conditions.thereIs(card))));
    }

    /** The same, "after the current turn has ended". */
    static Effect castableLater(Selector cards, Way way, Condition condition) {
        Condition later =
                Arithmetic.compare(Past.turnNumber(), Arithmetic.Comparison.GREATER, Amounts.notedNumber("turn"));
        return Effect.of(
                Flow.noteNumber("turn", Past.turnNumber()),
                castableWhileThere(cards, way, Conditions.allTrue(later, condition)));
    }

    /** Whether you could cast a sorcery now (307.1). */
    public static Condition sorceryTiming() {
        return new CastingNodes.SorceryTiming(you());
    }

    /** The rules read these from the card that is being played, wherever it is. */
    static AbilityDefinition ofCard(String keyword, Behavior behavior) {
        return AbilityDefinition.of(keyword, behavior).withKeyword(keyword).in(Zone.STACK);
    }

    /** This turn, the next such spell that you cast has this done to it, as {@link Selectors#thatObject()} (611.2f). */
    public static Effect forNextSpell(Filter spells, Effect effect) {
        return Lasting.establish(
                AbilityDefinition.of("the next spell", new NextSpell(spells, effect)), Lasting.thisTurn());
    }

    /** A spell before which you have cast no other that fits this turn. */
    public static Filter firstCastThisTurn(Filter spells) {
        return new CastingNodes.FirstCast(spells);
    }

    /** "You may activate abilities of" these "as though they had haste" (302.6). */
    public static AbilityDefinition activateAsThoughHaste(Selector creatures) {
        return AbilityDefinition.of("as though it had haste", new Leeway(Leeway.Despite.SUMMONING_SICKNESS, creatures));
    }

    /** "You may activate loyalty abilities of" these "any time you could cast an instant" (606.3). */
    public static AbilityDefinition loyaltyAtInstantSpeed(Selector permanents) {
        return AbilityDefinition.of("as an instant", new Leeway(Leeway.Despite.LOYALTY_TIMING, permanents));
    }

    /** "You may activate equip abilities" of these "any time you could cast an instant". */
    public static AbilityDefinition equipAtInstantSpeed(Selector permanents) {
        return AbilityDefinition.of("as an instant", new Leeway(Leeway.Despite.EQUIP_TIMING, permanents));
    }

    /** These players "can't activate abilities that aren't mana abilities or loyalty abilities". */
    public static AbilityDefinition onlyManaAndLoyaltyAbilities(Selector players) {
        return prohibit(Prohibition.Deed.ACTIVATE_UNLESS_MANA_OR_LOYALTY_ABILITY, players, Filters.allOf());
    }

    /** These "can boast twice" in a turn (702.142a). */
    public static AbilityDefinition boastTwice(Selector creatures) {
        return AbilityDefinition.of("boast twice", new Leeway(Leeway.Despite.ONE_BOAST, creatures));
    }

    /** These players "can cast spells only any time they could cast a sorcery" (307.5). */
    public static AbilityDefinition castOnlyAsSorcery(Selector players) {
        return AbilityDefinition.of(
                "only as a sorcery",
                new Prohibition(Prohibition.Deed.CAST_UNLESS_AS_A_SORCERY, players, Filters.allOf(), Condition.ALWAYS));
    }

    /** You may play one of these cards now. */
    public static Effect mayPlayOneNow(Selector cards, Way way) {
        return new CastNow(cards, Filters.allOf(), way, true, true, Amounts.number(1));
    }

    /** "You may play" the cards that are selected now, in this way and for this long. */
    public static Effect mayPlayThese(Selector cards, Way way, Duration duration) {
        return Effect.of(Flow.note(PLAYABLE, cards), permitting("", way, duration));
    }

    /** "You may play" these cards "until you exile another card with this". With no card, nothing changes. */
    public static Effect mayPlayUntilTheNext(Selector cards) {
        String label = "until another card is exiled with it";
        return Effect.of(
                Flow.note(PLAYABLE, cards),
                Flow.onlyIf(
                        Conditions.thereIs(Selectors.noted(PLAYABLE)),
                        new SpellNodes.EndEarlier(label),
                        permitting(label, Way.NORMAL, Lasting.indefinitely())));
    }

    private static Effect permitting(String label, Way way, Duration duration) {
        Selector cards = Selectors.noted(PLAYABLE);
        Behavior permission = mayPlay(you(), cards, Filters.allOf(), true, way).behavior();
        Condition needed = Conditions.allTrue(duration.condition(), Conditions.thereIs(cards));
        return Lasting.establish(
                AbilityDefinition.of(label, permission), new Duration(duration.until(), needed, false));
    }

    /**
     * The cards that are "exiled with" the source: those that its linked abilities exiled, and are still there
     * (607.2a).
     */
    public static Selector exiledWithThis(Filter... filters) {
        return Selectors.cardsIn(Zone.EXILE, Filters.among(Selectors.noted("exiled")), Filters.allOf(filters));
    }

    /** For a permission to cast a card only "using its" ability with this keyword, such as bestow. */
    public static Way onlyUsing(String keyword) {
        return Way.NORMAL.then(new OnlyUsing(keyword));
    }

    /** A way of casting whose spell enters in this manner: "if you cast a spell this way, it enters with". */
    public static Way enteringSo(Way way, Effect... details) {
        EventPattern entering = Events.provided(
                Instead.wouldMove(Selectors.anywhere(), Zone.STACK, Zone.BATTLEFIELD),
                Conditions.fits(Selectors.thatObject(), Filters.among(self())));
        return way.then(Lasting.establish(
                Abilities.replacement("how it enters", entering, details), Lasting.whileSourceStays()));
    }

    /** These players can't activate loyalty abilities of such sources. */
    public static AbilityDefinition cantActivateLoyalty(Selector players, Filter sources) {
        return prohibit(Prohibition.Deed.ACTIVATE_LOYALTY_ABILITY, players, sources);
    }

    /** Each such spell has this done to it "as you cast" it, as {@link Selectors#thatObject()} (610.5). */
    public static AbilityDefinition asYouCast(Filter spells, Effect effect) {
        return AbilityDefinition.of("", new EachSpell(spells, effect));
    }

    /**
     * Notes a number "as you cast this spell", once its costs are paid. Read it with {@link #notedAsCast}.
     */
    public static AbilityDefinition noteAsCast(String name, Amount amount) {
        return ofCard("", new AsCast(Flow.noteNumber(name, amount)));
    }

    /** What {@link #noteAsCast} noted; 0 for a copy, which was not cast (707.10). */
    public static Amount notedAsCast(String name) {
        return Arithmetic.dependingOn(
                Conditions.fits(self(), Filters.castFrom(null)), Amounts.notedNumber(name), Amounts.number(0));
    }

    /** The value of X that was chosen for this spell (107.3a). */
    public static Amount chosenX(Selector spell) {
        return new SpellNodes.Announced(SpellNodes.Announcement.X, spell);
    }

    /** "The number of times you chose a mode for" this spell (700.2d). */
    public static Amount modesChosen(Selector spell) {
        return new SpellNodes.Announced(SpellNodes.Announcement.MODES, spell);
    }

    /**
     * Any other "cast" or "play" as the effect resolves (608.2g), of at most so many of the cards.
     *
     * @param lands whether it says "play", so that a land will do as well
     * @param optional whether it says "may"
     */
    public static Effect castOrPlayNow(
            Selector cards, Filter spells, Way way, boolean lands, boolean optional, Amount most) {
        return new CastNow(cards, spells, way, lands, optional, most);
    }

    /** A way to cast this card if the condition holds, and the spell fits once its targets are chosen (601.5). */
    public static AbilityDefinition castableAs(Way way, Condition condition, @Nullable Filter proposed) {
        return ofCard("", new OwnWay(way, List.of(), condition, proposed));
    }

    /** How many targets this spell has. One that was chosen for several words "target" counts each time (115.9a). */
    public static Amount targetsChosen(Selector spell) {
        return new SpellNodes.Announced(SpellNodes.Announcement.TARGETS, spell);
    }

    /** "While you're searching your library, you may cast this card from your library." */
    public static AbilityDefinition castableWhileSearching() {
        return AbilityDefinition.of("", new CastWhileSearching()).in(Zone.LIBRARY);
    }
}
