package io.github.manarete.effect;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.LastingEffects;
import io.github.manarete.internal.engine.Noting;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.engine.WaitingTriggers;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Effects that outlast their spell or ability: continuous effects, and delayed and reflexive triggers. */
public final class Lasting {
    @SavedAs("effect.Lasting.Modify")
    private record Modify(Selector objects, List<Modification> modifications, Duration duration)
            implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return objects.select(scope).stream().anyMatch(scope.board()::exists) ? Integer.MAX_VALUE : 0;
        }

        @Override
        public void perform(Resolution resolution) {
            // Which objects, and by how much, is settled now (611.2c, 608.2h).
            These affected = new These(
                    resolution.objects(objects).stream().map(GameObject::id).toList());
            List<Modification> locked = modifications.stream()
                    .map(modification -> modification.lockedIn(resolution.scope()))
                    .toList();
            if (!affected.ids().isEmpty()) {
                AbilityDefinition effect = AbilityDefinition.of(
                        resolution.source().name(), new Behavior.Continuous(affected, locked, Condition.ALWAYS, false));
                LastingEffects.begin(resolution.driver(), effect, resolution.context(), duration, NOTHING);
            }
        }
    }

    @SavedAs("effect.Lasting.Establish")
    private record Establish(AbilityDefinition ability, Duration duration) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            LastingEffects.begin(resolution.driver(), ability, resolution.context(), duration, NOTHING);
        }
    }

    @SavedAs("effect.Lasting.Reflexive")
    private record Reflexive(Effect effect) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Context context = resolution.context().withSource(resolution.source());
            WaitingTriggers.add(
                    resolution.driver(),
                    new WaitingTriggers.Waiting(context, "", "When you do", effect, Condition.ALWAYS));
            Ability ability = new Ability(
                    context.ability(), resolution.you(), Zone.NOWHERE, Abilities.triggered("When you do", effect), 0);
            resolution
                    .driver()
                    .observer()
                    .triggered(new Trigger(ability, context.source(), new GameState(), effect), 1);
        }
    }

    @SavedAs("effect.Lasting.ExileUntil")
    private record ExileUntil(Selector objects, Duration duration) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            // If the duration is over already, nothing moves (610.3a, 610.3b).
            if (duration.condition().holds(resolution.scope())) {
                resolution.then(ZoneEffects.exile(objects), new ReturnLater(duration));
            }
        }
    }

    @SavedAs("effect.Lasting.ReturnLater")
    private record ReturnLater(Duration duration) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Effect> returns = new ArrayList<>();
            resolution.context().outcome().stream()
                    .filter(PutInto.class::isInstance)
                    .map(PutInto.class::cast)
                    .filter(move -> move.to() == Zone.EXILE)
                    .collect(Collectors.groupingBy(
                            move -> move.was().zone(),
                            TreeMap::new,
                            Collectors.mapping(move -> move.object().id(), Collectors.toList())))
                    .forEach((zone, ids) -> returns.add(ZoneEffects.moveTo(zone, new These(ids))));
            Effect back = new Effect.Sequence(returns);
            if (!LastingEffects.begin(
                    resolution.driver(), Abilities.byRule("exiled for a time"), resolution.context(), duration, back)) {
                resolution.then(back);
            }
        }
    }

    @SavedAs("effect.Lasting.Meanwhile")
    private record Meanwhile(AbilityDefinition ability, Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public int timesPossible(Scope scope) {
            return Instruction.timesPossible(effect, scope);
        }

        @Override
        public void perform(Resolution resolution) {
            int id = resolution.driver().newId();
            resolution
                    .driver()
                    .put(new LastingEffect(
                            id,
                            ability,
                            resolution.context(),
                            thisTurn(),
                            resolution.driver().turn().number(),
                            NOTHING));
            resolution.then(effect, new Dismiss(id));
        }
    }

    @SavedAs("effect.Lasting.Dismiss")
    private record Dismiss(int id) implements Noting {
        @Override
        public void perform(Resolution resolution) {
            Optional.ofNullable(resolution.driver().find(LastingEffect.class, id))
                    .ifPresent(resolution.driver()::remove);
        }
    }

    private Lasting() {}

    /** An ability that is there only while an effect is being carried out, such as a self-replacement effect. */
    public static Effect meanwhile(AbilityDefinition ability, Effect effect) {
        return new Meanwhile(ability, effect);
    }

    public static Duration thisTurn() {
        return Duration.of(Duration.Until.END_OF_TURN);
    }

    public static Duration untilYourNextTurn() {
        return Duration.of(Duration.Until.YOUR_NEXT_TURN);
    }

    public static Duration indefinitely() {
        return Duration.of(Duration.Until.END_OF_GAME);
    }

    /** "For as long as" (611.2b). */
    public static Duration asLongAs(Condition condition) {
        return new Duration(Duration.Until.END_OF_GAME, condition, false);
    }

    /** "Until this leaves the battlefield". */
    public static Duration whileSourceStays() {
        return asLongAs(Conditions.thereIs(Selectors.self()));
    }

    /** A continuous effect on the objects that are selected now (611.2c). */
    public static Effect affect(Selector objects, Duration duration, Modification... modifications) {
        return new Modify(objects, List.of(modifications), duration);
    }

    public static Effect untilEndOfTurn(Selector objects, Modification... modifications) {
        return affect(objects, thisTurn(), modifications);
    }

    /**
     * An ability that no object has, for a time: a replacement effect, a delayed trigger or a change to the rules. It
     * knows all that its spell or ability knew. A rule of its own can match it by the key that it was given.
     */
    public static Effect establish(AbilityDefinition ability, Duration duration) {
        return new Establish(ability, duration);
    }

    /** A delayed triggered ability that triggers the next time that the event happens (603.7b). */
    public static Effect delayed(String text, EventPattern event, Effect... effects) {
        return establish(
                Abilities.triggered(text, event, effects), indefinitely().onlyOnce());
    }

    /** "When you do": a reflexive triggered ability, which triggers at once (603.12). It may have its own targets. */
    public static Effect whenYouDo(Effect... effects) {
        return new Reflexive(Effect.of(effects));
    }

    /** Exiles objects, and returns them as soon as the duration ends, without using the stack (610.3). */
    public static Effect exileUntil(Selector objects, Duration duration) {
        return new ExileUntil(objects, duration);
    }
}
