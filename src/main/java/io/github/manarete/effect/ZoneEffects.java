package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Countered;
import io.github.manarete.fact.event.Destroy;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Effects that move objects between zones. All that one of them selects moves at once. */
public final class ZoneEffects {
    @SavedAs("effect.ZoneEffects.Move")
    private record Move(Selector objects, Zone to, int position, ZoneChange.Reason reason) implements Instruction {
        @Override
        public boolean usesLibrary() {
            return to == Zone.LIBRARY || reason == ZoneChange.Reason.MILLED;
        }

        @Override
        public int timesPossible(Scope scope) {
            return Choice.timesAvailable(objects, scope, entity -> true);
        }

        @Override
        public void perform(Resolution resolution) {
            List<GameObject> moving = resolution.objects(objects);
            if (to == Zone.LIBRARY) {
                LibraryEffects.putInLibrary(resolution, moving, position);
            } else {
                resolution.happen(moving.stream()
                        .map(object -> ZoneChange.of(object, to, reason))
                        .toList());
            }
        }
    }

    @SavedAs("effect.ZoneEffects.PutOntoBattlefield")
    private record PutOntoBattlefield(
            Selector objects, @Nullable Selector controller, List<Entering.Detail> details) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return Choice.timesAvailable(objects, scope, entity -> true);
        }

        @Override
        public void perform(Resolution resolution) {
            List<Event> events = new ArrayList<>();
            for (GameObject object : resolution.objects(objects)) {
                // A player who has left is kept, so that a rule says why the object stays where it is (800.4b).
                List<Integer> under = controller == null
                        ? List.of(object.owner())
                        : controller.select(resolution.scope()).stream()
                                .filter(Player.class::isInstance)
                                .map(Entity::id)
                                .toList();
                under.stream()
                        .limit(1)
                        .forEach(player -> events.add(ZoneChange.of(object, Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT)
                                .with(Entering.entry(player, details, resolution.scope()))));
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.ZoneEffects.DestroyAll")
    private record DestroyAll(Selector permanents, boolean canBeRegenerated) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.permanents(permanents).stream()
                    .map(permanent -> new Destroy(permanent, canBeRegenerated))
                    .toList());
        }
    }

    @SavedAs("effect.ZoneEffects.SacrificeAll")
    private record SacrificeAll(Selector players, Selector permanents) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return Choice.timesAvailable(permanents, scope, entity -> theirs(entity, scope));
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.permanents(permanents).stream()
                    .filter(permanent -> theirs(permanent, resolution.scope()))
                    .map(Sacrifice::new)
                    .toList());
        }

        /** A player can sacrifice only what they control (701.21a). */
        private boolean theirs(Entity entity, Scope scope) {
            return entity instanceof GameObject object
                    && object.permanent()
                    && players.includes(scope.board().player(entity.controller()), scope);
        }
    }

    @SavedAs("effect.ZoneEffects.DiscardAll")
    private record DiscardAll(Selector cards) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return cards instanceof Choice || !cards.select(scope).isEmpty()
                    ? Choice.timesAvailable(cards, scope, entity -> true)
                    : 1;
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.objects(cards).stream()
                    .filter(card -> card.zone() == Zone.HAND)
                    .map(Discard::new)
                    .toList());
        }
    }

    @SavedAs("effect.ZoneEffects.CounterAll")
    private record CounterAll(Selector spells) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.objects(spells).stream()
                    .filter(spell -> spell.zone() == Zone.STACK)
                    .map(Countered::new)
                    .toList());
        }
    }

    private ZoneEffects() {}

    /** Moves objects to a zone other than the battlefield; in a library, onto the top. */
    public static Effect moveTo(Zone zone, Selector objects) {
        return zone == Zone.BATTLEFIELD
                ? returnToBattlefield(objects)
                : new Move(objects, zone, 0, ZoneChange.Reason.EFFECT);
    }

    /**
     * Puts objects into their owners' libraries.
     *
     * @param position how many cards lie above them, or {@code Entry.BOTTOM}
     */
    public static Effect putIntoLibrary(Selector objects, int position) {
        return new Move(objects, Zone.LIBRARY, position, ZoneChange.Reason.EFFECT);
    }

    public static Effect exile(Selector objects) {
        return moveTo(Zone.EXILE, objects);
    }

    public static Effect returnToHand(Selector objects) {
        return moveTo(Zone.HAND, objects);
    }

    public static Effect mill(Selector players, Amount count) {
        return new Move(Selectors.topOfLibrary(players, count), Zone.GRAVEYARD, 0, ZoneChange.Reason.MILLED);
    }

    /** Puts cards onto the battlefield under your control (110.2a). */
    public static Effect putOntoBattlefield(Selector cards, Entering.Detail... details) {
        return putOntoBattlefieldUnder(Selectors.you(), cards, details);
    }

    public static Effect putOntoBattlefieldUnder(Selector player, Selector cards, Entering.Detail... details) {
        return new PutOntoBattlefield(cards, player, List.of(details));
    }

    /** Puts cards onto the battlefield under their owners' control. */
    public static Effect returnToBattlefield(Selector cards, Entering.Detail... details) {
        return new PutOntoBattlefield(cards, null, List.of(details));
    }

    public static Effect destroy(Selector permanents) {
        return new DestroyAll(permanents, true);
    }

    public static Effect destroyWithoutRegeneration(Selector permanents) {
        return new DestroyAll(permanents, false);
    }

    /** You sacrifice those of these that you control. */
    public static Effect sacrifice(Selector permanents) {
        return sacrifice(Selectors.you(), permanents);
    }

    /** These players sacrifice those of the permanents that they control. */
    public static Effect sacrifice(Selector players, Selector permanents) {
        return new SacrificeAll(players, permanents);
    }

    /** You sacrifice one permanent of your choice that fits. */
    public static Effect sacrificeA(Filter... filters) {
        return sacrifice(Selectors.chosen(1, Selectors.all(Filters.allOf(filters), Filters.youControl())));
    }

    /** These cards are discarded by their owners. */
    public static Effect discard(Selector cards) {
        return new DiscardAll(cards);
    }

    /** Each of these players discards so many cards of their choice. */
    public static Effect discard(Selector players, Amount count) {
        return discard(Selectors.chosenBy(
                players, count, count, Selectors.cardsIn(Zone.HAND, Filters.controlledBy(Selectors.each()))));
    }

    public static Effect counter(Selector spellsOrAbilities) {
        return new CounterAll(spellsOrAbilities);
    }
}
