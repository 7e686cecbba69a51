package io.github.manarete.effect;

import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Daylight;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.Form;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.DayOrNight;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.Transform;
import io.github.manarete.fact.event.TurnFaceUp;
import io.github.manarete.fact.event.Unlock;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.legal.Activations;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/** Turning over double-faced permanents (701.27), face-down permanents (708), flip cards (710) and Rooms (709.5). */
public final class Faces {
    private static final Characteristics WARDED =
            Basis.FACE_DOWN.plusAbilities(List.of(Protections.ward(Costs.cost("{2}"))));

    @SavedAs("effect.Faces.TurnOver")
    record TurnOver(Selector permanents) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject source = resolution.context().source();
            // Its own ability does nothing if it has transformed since that was put onto the stack (701.27f).
            resolution.happen(resolution.permanents(permanents).stream()
                    .filter(permanent -> permanent.id() != source.id()
                            || permanent.basis().face() == source.basis().face())
                    .map(Transform::new)
                    .toList());
        }
    }

    @SavedAs("effect.Faces.Transformed")
    record Transformed() implements Entering.Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry.with(entry.basis().withFace(1));
        }
    }

    @SavedAs("effect.Faces.FaceDown")
    record FaceDown(Characteristics mask, boolean manifested) implements Entering.Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            Basis basis = entry.basis().withMask(mask);
            return entry.with(manifested ? basis.with(Basis.Mark.MANIFESTED) : basis);
        }
    }

    @SavedAs("effect.Faces.TurnUp")
    record TurnUp(Selector permanents) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.permanents(permanents).stream()
                    .filter(GameObject::faceDown)
                    .map(permanent -> new TurnFaceUp(
                            permanent,
                            resolution.context().xValue(),
                            Activations.faceUp(resolution.driver(), permanent)))
                    .toList());
        }
    }

    /** A double-faced permanent can't be turned face down (712.16), and only a flip card flips. */
    @SavedAs("effect.Faces.Restate")
    record Restate(Selector permanents, boolean flip) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            for (GameObject permanent : resolution.permanents(permanents)) {
                if (flip
                        || (!permanent.faceDown()
                                && !permanent.card().definition().doubleFaced())) {
                    resolution
                            .driver()
                            .put(permanent.withBasis(
                                    flip
                                            ? permanent.basis().with(Basis.Mark.FLIPPED)
                                            : permanent.basis().withFaceDown(true)));
                }
            }
        }
    }

    @SavedAs("effect.Faces.ExileFaceDown")
    record ExileFaceDown(Selector cards, List<Basis.Mark> marks) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.objects(cards).stream()
                    .map(card -> {
                        ZoneChange move = ZoneChange.of(card, Zone.EXILE, ZoneChange.Reason.EFFECT);
                        return move.with(
                                move.entry().with(new Basis(card.owner(), 0, 0, Basis.FACE_DOWN, null, 0, marks)));
                    })
                    .toList());
        }
    }

    @SavedAs("effect.Faces.OpenDoor")
    record OpenDoor(int half) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject room = resolution.source();
            resolution.happen(new Unlock(room, half, room.basis().is(Basis.unlocked(1 - half))));
        }
    }

    @SavedAs("effect.Faces.ThisDoor")
    record ThisDoor(String name) implements EventPattern {
        @Override
        public String kind() {
            return Unlock.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Unlock unlock
                    && unlock.object().id() == scope.context().source().id()
                    && unlock.object()
                            .copiable()
                            .parts()
                            .get(unlock.half())
                            .name()
                            .equals(name);
        }
    }

    @SavedAs("effect.Faces.Sky")
    enum Sky implements Condition {
        DAY,
        NIGHT;

        @Override
        public boolean holds(Scope scope) {
            Daylight now = scope.board().find(Daylight.class, Fact.ONLY);
            return now != null && now.night() == (this == NIGHT);
        }
    }

    @SavedAs("effect.Faces.Dusk")
    record Dusk(boolean night) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Daylight now = resolution.driver().find(Daylight.class, Fact.ONLY);
            resolution.happen(
                    now != null && now.night() == night
                            ? List.of()
                            : List.of(new DayOrNight(resolution.you(), night, now != null)));
        }
    }

    @SavedAs("effect.Faces.Dawned")
    record Dawned() implements EventPattern {
        @Override
        public String kind() {
            return DayOrNight.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof DayOrNight change && change.fromTheOther();
        }
    }

    /** A static ability: while its card is a face-down permanent, it may be turned face up for this cost. */
    @SavedAs("effect.Faces.Unmasking")
    public record Unmasking(Cost cost, Effect then) implements Behavior {}

    private Faces() {}

    public static Effect transform(Selector permanents) {
        return new TurnOver(permanents);
    }

    /** It enters with its back face up (712.14a). */
    public static Entering.Detail transformed() {
        return new Transformed();
    }

    public static Entering.Detail faceDown() {
        return new FaceDown(Basis.FACE_DOWN, false);
    }

    public static Effect turnFaceUp(Selector permanents) {
        return new TurnUp(permanents);
    }

    public static Effect turnFaceDown(Selector permanents) {
        return new Restate(permanents, false);
    }

    /** Rule 710.2. */
    public static Effect flip(Selector permanents) {
        return new Restate(permanents, true);
    }

    public static Effect exileFaceDown(Selector cards) {
        return new ExileFaceDown(cards, List.of());
    }

    /** Rule 701.40a. */
    public static Effect manifest(Selector cards) {
        return ZoneEffects.putOntoBattlefield(cards, new FaceDown(Basis.FACE_DOWN, true));
    }

    /** Rule 701.58a. */
    public static Effect cloak(Selector cards) {
        return ZoneEffects.putOntoBattlefield(cards, new FaceDown(WARDED, true));
    }

    /** Rule 701.62a. The permanent is noted as {@code manifested}. */
    public static Effect manifestDread() {
        Selector top = Selectors.noted("dread");
        return Effect.of(
                Flow.note("dread", Selectors.topOfLibrary(you(), Amounts.number(2))),
                Revealing.lookAt(you(), top),
                manifest(Selectors.chosen(1, top)),
                Flow.note("manifested", Selectors.those()),
                ZoneEffects.moveTo(Zone.GRAVEYARD, top));
    }

    /** Rule 702.37a. */
    public static List<AbilityDefinition> morph(Cost cost) {
        return masked("morph", Basis.FACE_DOWN, cost, Effect.NOTHING);
    }

    /** Rule 702.37b. */
    public static List<AbilityDefinition> megamorph(Cost cost) {
        return masked("morph", Basis.FACE_DOWN, cost, PermanentEffects.putCounters(self(), "+1/+1", 1));
    }

    /** Rule 702.168a. */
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
        return specialAction(
                        (then.equals(Effect.NOTHING) ? "" : "mega") + keyword + ": turn face up",
                        cost,
                        turnFaceUp(self()),
                        then)
                .withKeyword(keyword);
    }

    /** The special action of unlocking one door of this Room (709.5e). */
    public static AbilityDefinition unlocking(GameObject room, int half) {
        Characteristics door = room.copiable().parts().get(half);
        return Abilities.conditional(
                        Spellcasting.sorceryTiming(),
                        specialAction("unlock " + door.name(), Cost.of(door.manaCost()), new OpenDoor(half)))
                .withKeyword("unlock");
    }

    private static AbilityDefinition specialAction(String text, Cost cost, Effect... effects) {
        return Abilities.atSpeed(Behavior.Speed.SPECIAL_ACTION, Abilities.activated(text, cost, effects))
                .withKey(text);
    }

    /** "When you unlock this door", on the half with this name. */
    public static EventPattern unlockingDoor(String name) {
        return new ThisDoor(name);
    }

    public static Condition itIsDay() {
        return Sky.DAY;
    }

    public static Condition itIsNight() {
        return Sky.NIGHT;
    }

    /** Rule 731.1. */
    public static Effect becomeDayOrNight(boolean night) {
        return new Dusk(night);
    }

    /** "Day becomes night or night becomes day". */
    public static EventPattern dayOrNightChanging() {
        return new Dawned();
    }

    /** Rule 702.167a, with so many of these materials. */
    public static AbilityDefinition craft(Cost cost, Amount fewest, Amount most, Selector materials) {
        Effect exiling = ZoneEffects.exile(
                Selectors.chosenBy(you(), fewest, most, Selectors.only(materials, Filters.another())));
        return Keywords.asSorcery(
                "Craft",
                cost.plus(Costs.cost(exiling, ZoneEffects.exile(self()))),
                ZoneEffects.returnToBattlefield(Selectors.became(self()), transformed()));
    }
}
