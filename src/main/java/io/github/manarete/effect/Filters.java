package io.github.manarete.effect;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Supertype;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.effects.CharacteristicNodes;
import io.github.manarete.internal.effects.Each;
import io.github.manarete.internal.effects.FilterNodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptions of objects and players. Wherever several are given, all must fit. */
public final class Filters {
    private Filters() {}

    /** In this zone, be it a card or a token. */
    public static Filter inZone(Zone zone) {
        return new FilterNodes.Within(zone);
    }

    public static Filter isEmblem() {
        return CharacteristicNodes.Trait.EMBLEM;
    }

    /** Rule 715.2a. */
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

    public static Filter non(Filter filter) {
        return new FilterNodes.Not(filter);
    }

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

    public static Filter opponentControls() {
        return non(youControl());
    }

    public static Filter controlledBy(Selector players) {
        return new FilterNodes.ControlledBy(players);
    }

    public static Filter ownedBy(Selector players) {
        return new FilterNodes.OwnedBy(players);
    }

    public static Filter ofType(CardType type) {
        return new CharacteristicNodes.OfType(type);
    }

    public static Filter ofType(Supertype supertype) {
        return new CharacteristicNodes.OfSupertype(supertype);
    }

    /** A subtype, capitalized as on cards. */
    public static Filter ofType(String subtype) {
        return new CharacteristicNodes.OfSubtype(subtype);
    }

    public static Filter artifact() {
        return ofType(CardType.ARTIFACT);
    }

    public static Filter creature() {
        return ofType(CardType.CREATURE);
    }

    public static Filter enchantment() {
        return ofType(CardType.ENCHANTMENT);
    }

    public static Filter land() {
        return ofType(CardType.LAND);
    }

    public static Filter planeswalker() {
        return ofType(CardType.PLANESWALKER);
    }

    public static Filter basic() {
        return ofType(Supertype.BASIC);
    }

    public static Filter legendary() {
        return ofType(Supertype.LEGENDARY);
    }

    /** Of a type that can be on the battlefield, as in "permanent card" (110.4a). */
    public static Filter ofPermanentType() {
        return CharacteristicNodes.Trait.PERMANENT_TYPE;
    }

    public static Filter isToken() {
        return CharacteristicNodes.Trait.TOKEN;
    }

    public static Filter isTapped() {
        return CharacteristicNodes.Trait.TAPPED;
    }

    public static Filter ofColor(Color color) {
        return new CharacteristicNodes.OfColor(color);
    }

    public static Filter colorless() {
        return CharacteristicNodes.Trait.COLORLESS;
    }

    public static Filter ofChosenColor() {
        return CharacteristicNodes.Trait.CHOSEN_COLOR;
    }

    public static Filter ofChosenType() {
        return CharacteristicNodes.Trait.CHOSEN_TYPE;
    }

    public static Filter withKeyword(String keyword) {
        return new CharacteristicNodes.WithKeyword(keyword);
    }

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

    public static Filter manaValueAtMost(int value) {
        return where(Conditions.atLeast(Amounts.number(value), Amounts.manaValueOf(Selectors.each())));
    }

    public static Filter isCommander() {
        return CharacteristicNodes.Trait.COMMANDER;
    }

    public static Filter isFaceDown() {
        return CharacteristicNodes.Trait.FACE_DOWN;
    }

    public static Filter multicolored() {
        return CharacteristicNodes.Trait.MULTICOLORED;
    }

    /** With {X} in its mana cost. */
    public static Filter withX() {
        return CharacteristicNodes.Trait.WITH_X;
    }

    public static Filter withNoAbilities() {
        return CharacteristicNodes.Trait.NO_ABILITIES;
    }

    /** Rule 700.6. */
    public static Filter historic() {
        return anyOf(artifact(), legendary(), ofType("Saga"));
    }

    /** Rule 700.9. */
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
}
