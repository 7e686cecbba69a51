package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Scheduler;
import io.github.manarete.internal.game.stack.ResolveTop;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.ModificationNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.KnownSubtypes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What an object is or came from, and who brings an event about. */
public final class OriginNodes {
    /** The one that came to its zone last. */
    @SavedAs("effect.Selectors.Newest")
    public record Newest(Selector objects) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return objects.select(scope).stream().max(Comparator.comparingInt(Entity::id)).stream()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            return checker.select(objects);
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.one("the last to arrive of " + printer.all(objects));
        }
    }

    @SavedAs("effect.Filters.IsCard")
    public record IsCard() implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.card().kind() == Card.Kind.CARD;
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("a card"));
        }
    }

    /** A cost that is paid to cast or activate something is caused by no spell or ability. */
    @SavedAs("effect.Conditions.ByOpponentsEffect")
    public record ByOpponentsEffect() implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return causer(scope).filter(player -> player != scope.you()).isPresent();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("a spell or ability that an opponent controls causes it");
        }
    }

    @SavedAs("effect.Modifications.CreatureTypesOf")
    public record CreatureTypesOf(
            @Expects(Expects.Sort.OBJECTS) Selector objects) implements ModificationNode {
        @Override
        public Layer layer() {
            return Layer.TYPE;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return lockedIn(scope).apply(object, scope);
        }

        @Override
        public Modification lockedIn(Scope scope) {
            List<Entity> models = objects.select(scope);
            return new ModificationNodes.AddTypes(new TypeLine(
                    List.of(),
                    List.of(),
                    KnownSubtypes.in(scope.board()).of(CardType.CREATURE).stream()
                            .filter(type -> models.stream().anyMatch(model -> ((GameObject) model).is(type)))
                            .toList()));
        }

        @Override
        public String describe(Printer printer) {
            return "has the creature types of " + printer.a(objects) + " as well";
        }
    }

    @SavedAs("effect.Past.EnteredFrom")
    public record EnteredFrom(Zone zone) implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof Enters enters && enters.object().id() == object.id()) {
                    return enters.from() == zone;
                }
            }
            return false;
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("one that entered from " + English.zone(zone) + " this turn"));
        }
    }

    @SavedAs("effect.Filters.WithManaCost")
    public record WithManaCost(ManaCost cost) implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            ManaCost own = object.characteristics().manaCost();
            return own.exists()
                    && own.variables() == cost.variables()
                    && own.generic() == cost.generic()
                    && own.symbols().size() == cost.symbols().size()
                    && own.symbols().stream()
                            .allMatch(symbol -> Collections.frequency(own.symbols(), symbol)
                                    == Collections.frequency(cost.symbols(), symbol));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with("mana cost " + cost));
        }
    }

    @SavedAs("effect.Conditions.ByEffectOf")
    public record ByEffectOf(@Expects(Expects.Sort.PLAYERS) Selector players) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return causer(scope)
                    .filter(player -> players.includes(scope.board().player(player), scope))
                    .isPresent();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("a spell or ability controlled by " + printer.a(players) + " causes it");
        }
    }

    @SavedAs("effect.Events.TappedBy")
    public record TappedBy(@Expects(Expects.Sort.PLAYERS) Selector players, Selector permanents) implements EventNode {
        @Override
        public String kind() {
            return Tap.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Tap tap
                    && players.select(scope).stream().anyMatch(player -> player.id() == tap.by())
                    && permanents.includes(tap.object(), scope);
        }

        @Override
        public Occurrence describe(Printer printer) {
            return EventKinds.describe(kind(), printer.noun(permanents), null, printer)
                    .plus(" by " + printer.a(players));
        }
    }

    private OriginNodes() {}

    /** The controller of the spell or ability that is resolving. */
    private static Optional<Integer> causer(Scope scope) {
        List<StackObject> stack = scope.board().all(StackObject.class);
        if (stack.isEmpty()
                || !(scope.board() instanceof Scheduler tasks)
                || tasks.nearest(Resolving.class).map(Resolving::announcing).orElse(!ResolveTop.underWay(tasks))) {
            return Optional.empty();
        }
        StackObject top = stack.get(stack.size() - 1);
        GameObject spell = scope.board().find(GameObject.class, top.id());
        return Optional.of(spell == null ? top.controller() : spell.controller());
    }
}
