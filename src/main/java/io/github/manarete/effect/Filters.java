package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Supertype;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.AbleNodes;
import io.github.manarete.internal.game.effects.CharacteristicNodes;
import io.github.manarete.internal.game.effects.Each;
import io.github.manarete.internal.game.effects.FilterNodes;
import io.github.manarete.internal.game.effects.OriginNodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptions of objects and players. Wherever several are given, all must fit. */
public final class Filters {
    private Filters() {}

    /** In this zone, be it a card or a token. */
    public static Filter inZone(Zone zone) {
        return new FilterNodes.Within(zone);
    }

    /** "Emblem" (114.1). */
    public static Filter isEmblem() {
        return CharacteristicNodes.Trait.EMBLEM;
    }

    /** A card or spell "that has an Adventure" (715.2a). */
    public static Filter hasAnAdventure() {
        return CharacteristicNodes.Trait.ADVENTURER;
    }

    /** With no filters, anything fits. */
    public static Filter allOf(Filter... filters) {
        return filters.length == 1 ? filters[0] : new FilterNodes.AllOf(List.of(filters));
    }

    /** With no filters, nothing fits. */
    public static Filter anyOf(Filter... filters) {
        return filters.length == 1 ? filters[0] : new FilterNodes.AnyOf(List.of(filters));
    }

    /** Whatever does not fit: "nonland", "nontoken". */
    public static Filter non(Filter filter) {
        return new FilterNodes.Not(filter);
    }

    /** One of those that the selector means. */
    public static Filter among(Selector selector) {
        return new FilterNodes.Among(selector);
    }

    /** Not the source itself. */
    public static Filter another() {
        return non(among(Selectors.self()));
    }

    /** Yours: controlled by you or, outside the battlefield and the stack, owned by you. */
    public static Filter youControl() {
        return new FilterNodes.YouControl();
    }

    /** "An opponent controls": whatever is not yours. Of players, it fits your opponents. */
    public static Filter opponentControls() {
        return non(youControl());
    }

    /** "That player controls"; outside the battlefield and the stack, what one of these players owns (108.4a). */
    public static Filter controlledBy(Selector players) {
        return new FilterNodes.ControlledBy(players);
    }

    /** "You own", or another of these players does (108.3). */
    public static Filter ownedBy(Selector players) {
        return new FilterNodes.OwnedBy(players);
    }

    /** With this card type, such as "instant" (205.2a). */
    public static Filter ofType(CardType type) {
        return new CharacteristicNodes.OfType(type);
    }

    /** With this supertype, such as "snow" (205.4a). */
    public static Filter ofType(Supertype supertype) {
        return new CharacteristicNodes.OfSupertype(supertype);
    }

    /** A subtype, capitalized as on cards. */
    public static Filter ofType(String subtype) {
        return new CharacteristicNodes.OfSubtype(subtype);
    }

    /** "Artifact", in whatever zone (301). */
    public static Filter artifact() {
        return ofType(CardType.ARTIFACT);
    }

    /** "Creature", in whatever zone (302). */
    public static Filter creature() {
        return ofType(CardType.CREATURE);
    }

    /** "Enchantment", in whatever zone (303). */
    public static Filter enchantment() {
        return ofType(CardType.ENCHANTMENT);
    }

    /** "Land", in whatever zone (305). */
    public static Filter land() {
        return ofType(CardType.LAND);
    }

    /** "Planeswalker", in whatever zone (306). */
    public static Filter planeswalker() {
        return ofType(CardType.PLANESWALKER);
    }

    /** "Basic" (205.4c). */
    public static Filter basic() {
        return ofType(Supertype.BASIC);
    }

    /** "Legendary" (205.4d). */
    public static Filter legendary() {
        return ofType(Supertype.LEGENDARY);
    }

    /** Of a type that can be on the battlefield, as in "permanent card" (110.4a). */
    public static Filter ofPermanentType() {
        return CharacteristicNodes.Trait.PERMANENT_TYPE;
    }

    /** "Token" (111.1). */
    public static Filter isToken() {
        return CharacteristicNodes.Trait.TOKEN;
    }

    /** "Tapped" (110.5). */
    public static Filter isTapped() {
        return CharacteristicNodes.Trait.TAPPED;
    }

    /** Of this color, and perhaps of others too: "red spell" (105.2). */
    public static Filter ofColor(Color color) {
        return new CharacteristicNodes.OfColor(color);
    }

    /** "Colorless": of no color (105.2c). */
    public static Filter colorless() {
        return CharacteristicNodes.Trait.COLORLESS;
    }

    /** "Of the chosen color", which {@link Flow#chooseColor} noted (607.2d). */
    public static Filter ofChosenColor() {
        return CharacteristicNodes.Trait.CHOSEN_COLOR;
    }

    /** "Of the chosen type", which {@link Flow#chooseCreatureType} noted (607.2d). */
    public static Filter ofChosenType() {
        return CharacteristicNodes.Trait.CHOSEN_TYPE;
    }

    /** With this keyword ability, given in lower case: "creature with flying". */
    public static Filter withKeyword(String keyword) {
        return new CharacteristicNodes.WithKeyword(keyword);
    }

    /** "Named" exactly this (201.2). */
    public static Filter named(String name) {
        return new CharacteristicNodes.Named(name);
    }

    /** Those for which a condition holds, with each in turn as {@link Selectors#each()}. */
    public static Filter where(Condition condition) {
        return where(Each.NAME, condition);
    }

    /** The same, with each in turn as {@link Selectors#noted}, for a condition that has a "where" of its own. */
    public static Filter where(String name, Condition condition) {
        return new FilterNodes.Where(name, condition);
    }

    /** "With mana value N or less" (202.3). */
    public static Filter manaValueAtMost(int value) {
        return where(Conditions.atLeast(Amounts.number(value), Amounts.manaValueOf(Selectors.each())));
    }

    /** "Commander", in whatever zone (903.3). */
    public static Filter isCommander() {
        return CharacteristicNodes.Trait.COMMANDER;
    }

    /** "Face-down" (708). */
    public static Filter isFaceDown() {
        return CharacteristicNodes.Trait.FACE_DOWN;
    }

    /** "Multicolored": of two or more colors (105.2b). */
    public static Filter multicolored() {
        return CharacteristicNodes.Trait.MULTICOLORED;
    }

    /** With {X} in its mana cost. */
    public static Filter withX() {
        return CharacteristicNodes.Trait.WITH_X;
    }

    /** "With no abilities". */
    public static Filter withNoAbilities() {
        return CharacteristicNodes.Trait.NO_ABILITIES;
    }

    /** "Historic": an artifact, a Saga or anything legendary (700.6). */
    public static Filter historic() {
        return anyOf(artifact(), legendary(), ofType("Saga"));
    }

    /** "Modified": with a counter, an Equipment, or an Aura of its own controller's (700.9). */
    public static Filter modified() {
        Filter ownAura = bearing(Selectors.all(ofType("Aura"), controlledBy(Selectors.controllerOf(Selectors.each()))));
        return anyOf(
                withCounter(""),
                bearing(Selectors.all(ofType("Equipment"))),
                where(Conditions.fits(Selectors.each(), ownAura)));
    }

    /** With a counter of this kind; with the empty kind, of any. */
    public static Filter withCounter(String kind) {
        return where(Conditions.atLeast(Amounts.countersOn(Selectors.each(), kind), Amounts.number(1)));
    }

    /** "Attached to" one of these objects or players (701.3a). */
    public static Filter attachedTo(Selector hosts) {
        return new FilterNodes.AttachedTo(hosts);
    }

    /** With one of these attached to it. */
    public static Filter bearing(Selector attachments) {
        return new FilterNodes.Bearing(attachments);
    }

    /** A spell, or the permanent that it became, that was cast from this zone; null is any zone. */
    public static Filter castFrom(@Nullable Zone zone) {
        return new FilterNodes.CastFrom(zone);
    }

    /** A spell, or the permanent that it became, that you cast, whoever controls it now. */
    public static Filter castByYou() {
        return new FilterNodes.CastByYou();
    }

    /** A spell, or the permanent that it became, for which this alternative or optional cost was paid. */
    public static Filter castWith(String keyword) {
        return new FilterNodes.CastWith(keyword);
    }

    /** A spell or ability that targets one of these (115.9b). */
    public static Filter targeting(Selector targets) {
        return new FilterNodes.Aimed(targets, false);
    }

    /** A spell or ability that targets one of these and nothing else (115.9c). */
    public static Filter targetingOnly(Selector targets) {
        return new FilterNodes.Aimed(targets, true);
    }

    /** A spell or ability "with a single target" (115.9a). */
    public static Filter withASingleTarget() {
        return new FilterNodes.SingleTarget();
    }

    /** A card, and no token or copy (108.2). */
    public static Filter isCard() {
        return new OriginNodes.IsCard();
    }

    /** A permanent that nothing keeps from being sacrificed, for a choice of what to sacrifice (608.2d). */
    public static Filter canBeSacrificed() {
        return new AbleNodes.CanBeSacrificed();
    }

    /** One that nothing keeps from getting a counter of this kind, for a choice of where to put it (608.2d). */
    public static Filter canGetCounter(String kind) {
        return new AbleNodes.CanGetCounter(kind);
    }

    /** Anything but an Aura that could not enter attached to the host (303.4i). */
    public static Filter couldEnterAttachedTo(Selector host) {
        return new FilterNodes.CouldEnterAttached(host);
    }

    /** Any object. In {@link ManaEffects#spendOnlyOn}, any spell or ability, but no other payment. */
    public static Filter anyObject() {
        return new FilterNodes.AnyObject();
    }

    /** Has this very ability, as in "with enchant creature". */
    public static Filter withAbility(AbilityDefinition ability) {
        return new CharacteristicNodes.WithAbility(ability);
    }

    /** What one of these Auras or Equipment could legally be attached to (701.3a). */
    public static Filter legalHostFor(Selector attachments) {
        return new AbleNodes.CanHost(attachments);
    }

    /** An Aura or Equipment that could legally be attached to one of these (701.3a). */
    public static Filter attachableTo(Selector hosts) {
        return new AbleNodes.CanBeAttached(hosts);
    }
}
