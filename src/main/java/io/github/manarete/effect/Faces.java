package io.github.manarete.effect;

import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.Form;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.game.change.OpenCards;
import io.github.manarete.internal.game.effects.AsTransforms;
import io.github.manarete.internal.game.effects.CraftNodes;
import io.github.manarete.internal.game.effects.Distinct;
import io.github.manarete.internal.game.effects.DoorNodes;
import io.github.manarete.internal.game.effects.FaceNodes;
import io.github.manarete.internal.game.effects.FaceUpNodes;
import io.github.manarete.internal.game.effects.KeywordActionNodes;
import io.github.manarete.internal.game.effects.Meld;
import io.github.manarete.internal.game.effects.SelectorNodes;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/** Turning over double-faced permanents (701.27), face-down permanents (708), flip cards (710) and Rooms (709.5). */
public final class Faces {
    private static final Characteristics WARDED =
            Basis.FACE_DOWN.plusAbilities(List.of(Protections.ward(Costs.cost("{2}"))));

    /**
     * A static ability: while its card is a face-down permanent, it may be turned face up for this cost.
     *
     * @param cost its morph or disguise cost
     * @param then what else happens as it is turned face up for that cost, as with megamorph
     */
    @SavedAs("effect.Faces.Unmasking")
    public record Unmasking(Cost cost, Effect then) implements Behavior {}

    private Faces() {}

    /** "Transform" each of these: turn it over to its other face (701.27a). */
    public static Effect transform(Selector permanents) {
        return new FaceNodes.TurnOver(permanents);
    }

    /** It enters with its back face up (712.14a). */
    public static Entering.Detail transformed() {
        return new Entering.NodeDetail(new FaceNodes.Transformed());
    }

    /** It enters face down, as a 2/2 creature with no name or text (708.2a, 708.3). */
    public static Entering.Detail faceDown() {
        return new Entering.NodeDetail(new FaceNodes.FaceDown(Basis.FACE_DOWN, false));
    }

    /** "Turn it face up", at no cost (708.8). */
    public static Effect turnFaceUp(Selector permanents) {
        return new FaceNodes.TurnUp(permanents);
    }

    /** "Turn it face down", which makes it a 2/2 creature with no name or text (708.2a). */
    public static Effect turnFaceDown(Selector permanents) {
        return new FaceNodes.Restate(permanents, false, null);
    }

    /** "Flip it": a flip card gets the characteristics of its bottom half (710.2). */
    public static Effect flip(Selector permanents) {
        return new FaceNodes.Restate(permanents, true, null);
    }

    /** "Exile it face down", where nobody may look at it (406.3). */
    public static Effect exileFaceDown(Selector cards) {
        return new FaceNodes.ExileFaceDown(cards, List.of());
    }

    /** "Manifest" these cards: they enter face down as 2/2 creatures (701.40a). */
    public static Effect manifest(Selector cards) {
        return ZoneEffects.putOntoBattlefield(
                cards, new Entering.NodeDetail(new FaceNodes.FaceDown(Basis.FACE_DOWN, true)));
    }

    /** "Cloak" these cards: they enter face down as 2/2 creatures with ward {2} (701.58a). */
    public static Effect cloak(Selector cards) {
        return ZoneEffects.putOntoBattlefield(cards, new Entering.NodeDetail(new FaceNodes.FaceDown(WARDED, true)));
    }

    /** Rule 701.62a. The permanent is noted as {@code manifested}, and the event's object is the other card. */
    public static Effect manifestDread() {
        Selector top = Selectors.noted("dread");
        return Effect.of(
                Flow.note("dread", Selectors.topOfLibrary(you(), Amounts.number(2))),
                Revealing.lookAt(you(), top),
                manifest(Selectors.chosen(1, top)),
                Flow.note("manifested", Selectors.those()),
                ZoneEffects.moveTo(Zone.GRAVEYARD, top),
                new KeywordActionNodes.Announce("manifest dread", Selectors.those(), Amounts.number(0)));
    }

    /** "Morph [cost]": cast it face down as a 2/2 for {3}, and turn it face up for this cost (702.37a). */
    public static List<AbilityDefinition> morph(Cost cost) {
        return masked("morph", Basis.FACE_DOWN, cost, Effect.NOTHING);
    }

    /** "Megamorph [cost]": morph, with a +1/+1 counter as it is turned face up for this cost (702.37b). */
    public static List<AbilityDefinition> megamorph(Cost cost) {
        return masked("morph", Basis.FACE_DOWN, cost, PermanentEffects.putCounters(self(), "+1/+1", 1));
    }

    /** "Disguise [cost]": like morph, with ward {2} while it is face down (702.168a). */
    public static List<AbilityDefinition> disguise(Cost cost) {
        return masked("disguise", WARDED, cost, Effect.NOTHING);
    }

    private static List<AbilityDefinition> masked(String keyword, Characteristics mask, Cost cost, Effect then) {
        return List.of(
                Spellcasting.castable(
                        keyword, Way.of(keyword, Costs.cost("{3}")).as(new Form.FaceDown(mask)), Condition.ALWAYS),
                Spellcasting.ofCard(keyword, new Unmasking(cost, then)));
    }

    /** The special action of turning this permanent face up (116.2b). */
    public static AbilityDefinition turningFaceUp(String keyword, Cost cost, Effect then) {
        Effect turning = turnFaceUp(self());
        return Abilities.conditional(
                        Conditions.possible(turning),
                        specialAction(
                                (then.equals(Effect.NOTHING) ? "" : "mega") + keyword + ": turn face up",
                                cost,
                                turning,
                                then))
                .withKeyword(keyword);
    }

    /** The special action of unlocking one door of this Room (709.5e). */
    public static AbilityDefinition unlocking(GameObject room, int half) {
        Characteristics door = room.copiable().parts().get(half);
        return Abilities.conditional(
                        Spellcasting.sorceryTiming(),
                        specialAction("unlock " + door.name(), Cost.of(door.manaCost()), new FaceNodes.OpenDoor(half)))
                .withKeyword("unlock");
    }

    private static AbilityDefinition specialAction(String text, Cost cost, Effect... effects) {
        return Abilities.atSpeed(Behavior.Speed.SPECIAL_ACTION, Abilities.activated(text, cost, effects))
                .withKey(text);
    }

    /** "When you unlock this door", on the half with this name. */
    public static EventPattern unlockingDoor(String name) {
        return new FaceNodes.ThisDoor(name);
    }

    /** "If it's day". A game begins as neither day nor night (731.1). */
    public static Condition itIsDay() {
        return FaceNodes.Sky.DAY;
    }

    /** "If it's night". A game begins as neither day nor night (731.1). */
    public static Condition itIsNight() {
        return FaceNodes.Sky.NIGHT;
    }

    /** "It becomes night" or, with false, "it becomes day" (731.1). */
    public static Effect becomeDayOrNight(boolean night) {
        return new FaceNodes.Dusk(night);
    }

    /** "Day becomes night or night becomes day". */
    public static EventPattern dayOrNightChanging() {
        return new FaceNodes.Dawned();
    }

    /** Rule 702.167a, with so many of these materials. */
    public static AbilityDefinition craft(Cost cost, Amount fewest, Amount most, Selector materials) {
        return crafting(cost, Selectors.chosenBy(you(), fewest, most, Selectors.only(materials, Filters.another())));
    }

    /** "Craft with a [kind], a [kind] and ...": the materials are a different one of each kind (702.167a). */
    public static AbilityDefinition craft(Cost cost, Selector materials, Filter... kinds) {
        Amount one = Amounts.number(1);
        return crafting(
                cost,
                new Distinct(
                        List.of(),
                        Stream.of(kinds)
                                .map(kind -> new SelectorNodes.Picked(
                                        you(), one, one, Selectors.only(materials, Filters.another(), kind)))
                                .toList()));
    }

    /** "The exiled cards used to craft it" (702.167c). */
    public static Selector usedToCraft() {
        return Selectors.cardsIn(Zone.EXILE, Filters.among(Selectors.noted(CraftNodes.MATERIALS)));
    }

    /** "While you're activating a craft ability". */
    public static Condition activatingCraft() {
        return new CraftNodes.Crafting();
    }

    /**
     * "Meld them into" the card of this name, if these exiled cards are two meld cards that fit the filters (701.42).
     */
    public static Effect meld(Selector cards, Filter first, Filter second, String into, Entering.Detail... details) {
        return new Meld(cards, List.of(first, second), into, Entering.nodes(details));
    }

    private static AbilityDefinition crafting(Cost cost, Selector materials) {
        Effect exiling = Effect.of(ZoneEffects.exile(materials), Flow.note(CraftNodes.MATERIALS, Selectors.those()));
        return Keywords.asSorcery(
                "Craft",
                "with",
                cost.plus(Costs.cost(exiling, ZoneEffects.exile(self()))),
                ZoneEffects.returnToBattlefield(
                        Selectors.became(self()),
                        transformed(),
                        new Entering.NodeDetail(new CraftNodes.Keeping(CraftNodes.MATERIALS))));
    }

    /** "If it's a [filter] card", of a face-down object that is revealed: the card fits as it is printed. */
    public static Filter asRevealed(Filter filter) {
        return new FaceNodes.AsRevealed(filter);
    }

    /** "Lock or unlock a door of" this Room (709.5f, 709.5g). */
    public static Effect lockOrUnlockADoor(Selector room) {
        return new DoorNodes.WorkADoor(room, true);
    }

    /** "Unlock a locked door of" this Room (709.5f). */
    public static Effect unlockADoor(Selector room) {
        return new DoorNodes.WorkADoor(room, false);
    }

    /** How many unlocked doors there are among these Rooms. */
    public static Amount unlockedDoors(Selector rooms) {
        return new DoorNodes.UnlockedDoors(rooms);
    }

    /** "As this is turned face up, put" so many counters of this kind "on it" (708.11). */
    public static AbilityDefinition turnedFaceUpWith(String kind, Amount amount) {
        return AbilityDefinition.of("as it is turned face up", new FaceUpNodes.CountersAsTurnedUp(kind, amount));
    }

    /** "Whenever you turn a permanent face up", or another of these players does, whoever controls it. */
    public static EventPattern turningUp(Selector players) {
        return new FaceUpNodes.TurningUp(players);
    }

    /** These players "may look at" those face-down objects "any time". */
    public static AbilityDefinition mayLookAt(Selector players, Selector objects) {
        return AbilityDefinition.of("", new OpenCards(players, objects));
    }

    /** "Turn it face down. It's a 2/2 Cyberman artifact creature" (708.2). */
    public static Effect turnFaceDownAs(
            Selector permanents, String typeLine, int power, int toughness, Color... colors) {
        return new FaceNodes.Restate(permanents, false, mask(typeLine, power, toughness, colors));
    }

    /** It enters face down, with these characteristics (708.2). */
    public static Entering.Detail faceDownAs(String typeLine, int power, int toughness, Color... colors) {
        return new Entering.NodeDetail(new FaceNodes.FaceDown(mask(typeLine, power, toughness, colors), false));
    }

    private static Characteristics mask(String typeLine, int power, int toughness, Color... colors) {
        return Characteristics.NONE
                .withTypeLine(TypeLine.of(typeLine))
                .withColors(List.of(colors))
                .withPowerAndToughness(power, toughness);
    }

    /** Shuffles these face-down cards, so that nobody knows which is which (406.3), and notes their new order. */
    public static Effect shufflePile(String name, Selector cards) {
        return new FaceUpNodes.ShufflePile(name, cards);
    }

    /**
     * "As this transforms into" the face that has this ability (712.20). The effects come before anything else happens,
     * and use no stack; but abilities that trigger on the transforming itself do not see what they do.
     */
    public static AbilityDefinition asTransforms(String text, Effect... effects) {
        return AbilityDefinition.of(text, new AsTransforms(Effect.of(effects)));
    }
}
