package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Context;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Targets;
import io.github.manarete.fact.event.Activated;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.Targeted;
import io.github.manarete.internal.game.combat.Pairs;
import io.github.manarete.internal.game.engine.AbilityTriggered;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.game.layers.Reach;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.game.stack.TargetsChosen;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.ReferentNames;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/** Selectors that refer to something already known. */
public final class ReferenceNodes {
    /** A selector that knows its members by id. */
    public interface ById extends SelectorNode, Reach.Listed {

        @Override
        default List<Entity> select(Scope scope) {
            return new These(ids(scope)).select(scope);
        }

        @Override
        default boolean includes(Entity entity, Scope scope) {
            return ids(scope).contains(entity.id());
        }
    }

    @SavedAs("effect.Selectors.Self")
    public record Self() implements SelectorNode, Pairs.OnlySource, Reach.OfSource, EarlyLayers {
        @Override
        public List<Integer> ids(Scope scope) {
            return List.of(scope.context().source().id());
        }

        @Override
        public List<Entity> select(Scope scope) {
            return List.of(scope.source());
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return entity.id() == scope.context().source().id();
        }

        @Override
        public Type type(Checker checker) {
            return checker.self();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return printer.referents().self();
        }
    }

    @SavedAs("effect.Selectors.Reference")
    public enum Reference implements ById, EarlyLayers {
        YOU,
        ACTIVE_PLAYER,
        HOST,
        THAT_PLAYER,
        THAT_SPELL_OR_ABILITY,
        THOSE;

        @Override
        public List<Integer> ids(Scope scope) {
            Context context = scope.context();
            return switch (this) {
                case YOU -> List.of(scope.you());
                case ACTIVE_PLAYER -> List.of(Now.activePlayer(scope.board()));
                case HOST -> List.of(scope.board().attachedTo(context.source().id()));
                case THAT_PLAYER ->
                    context.causes().stream().map(Event::player).distinct().toList();
                case THAT_SPELL_OR_ABILITY ->
                    context.causes().stream()
                            .map(cause -> onStack(cause, scope))
                            .filter(id -> id != 0)
                            .distinct()
                            .toList();
                case THOSE -> arrivals(context.outcome());
            };
        }

        /** The id of the spell or ability that an event is about, or 0. */
        private static int onStack(Event cause, Scope scope) {
            if (cause instanceof AbilityTriggered triggered) {
                return triggered.onStack(scope.board());
            }
            if (cause instanceof Targeted targeted) {
                return targeted.by().id();
            }
            if (cause instanceof TargetsChosen chosen) {
                return chosen.by().id();
            }
            return cause instanceof Activated activated ? activated.onStack() : 0;
        }

        private static List<Integer> arrivals(List<Event> outcome) {
            List<Event> moves = outcome.stream()
                    .filter(event -> event instanceof Enters || event instanceof PutInto)
                    .toList();
            return (moves.isEmpty() ? outcome : moves)
                    .stream().map(event -> event.object().id()).distinct().toList();
        }

        @Override
        public Type type(Checker checker) {
            return switch (this) {
                case YOU -> Type.YOU;
                case ACTIVE_PLAYER -> Type.PLAYER;
                case HOST -> Type.THING;
                case THOSE -> Type.OBJECT.several();
                case THAT_PLAYER -> {
                    checker.event("that player");
                    yield Type.PLAYER.several();
                }
                case THAT_SPELL_OR_ABILITY -> {
                    checker.event(
                            "that spell or ability",
                            Targeted.class.getSimpleName(),
                            TargetsChosen.class.getSimpleName(),
                            AbilityTriggered.class.getSimpleName(),
                            Activated.class.getSimpleName());
                    yield Type.SPELL.or(Type.ABILITY).several();
                }
            };
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return switch (this) {
                case YOU -> NounPhrase.you();
                case ACTIVE_PLAYER -> NounPhrase.player("the active player");
                case HOST -> NounPhrase.one(printer.referents().self().possessive("host"));
                case THAT_PLAYER -> printer.referents().cause().part(Occurrence.Part.PLAYER);
                case THAT_SPELL_OR_ABILITY -> printer.referents().cause().part(Occurrence.Part.OTHER);
                case THOSE -> printer.referents().outcome();
            };
        }

        @Override
        public boolean onlyEarlyLayers() {
            return this == YOU || this == ACTIVE_PLAYER || this == HOST;
        }
    }

    @SavedAs("effect.Selectors.ThatObject")
    public record ThatObject() implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.context().causes().stream()
                    .map(Event::object)
                    .filter(object -> object.id() != 0)
                    .<Entity>map(scope.board()::latest)
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            return checker.thatObject();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return printer.referents().cause().part(Occurrence.Part.OBJECT);
        }
    }

    @SavedAs("effect.Selectors.OfTargetWord")
    public record OfTargetWord(int word) implements ById {
        @Override
        public List<Integer> ids(Scope scope) {
            List<Targets> targets = scope.context().targets();
            return word <= targets.size() ? targets.get(word - 1).ids() : List.of();
        }

        @Override
        public Type type(Checker checker) {
            return checker.target(word);
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return printer.referents().target(word);
        }
    }

    @SavedAs("effect.Selectors.Noted")
    public record Noted(@VariableName String name) implements ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return NoteNodes.holding(name, scope).ids(name);
        }

        @Override
        public Type type(Checker checker) {
            return checker.read(name, Type.THING);
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return printer.referents().note(name);
        }
    }

    @SavedAs("effect.Selectors.Relation")
    public enum Relation {
        CONTROLLER,
        OWNER,
        HOST,
        SUCCESSOR
    }

    @SavedAs("effect.Selectors.Related")
    public record Related(Relation relation, Selector of) implements ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return of.select(scope).stream()
                    .flatMap(entity -> switch (relation) {
                        case CONTROLLER -> Stream.of(entity.controller());
                        case HOST -> Stream.of(scope.board().attachedTo(entity.id()));
                        case OWNER -> Stream.of(entity instanceof GameObject object ? object.owner() : entity.id());
                        case SUCCESSOR ->
                            scope.board().successors(entity.id()).stream().map(GameObject::id);
                    })
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            Type from = relation == Relation.SUCCESSOR ? checker.select(of, Expects.Sort.OBJECTS) : checker.select(of);
            Type type =
                    switch (relation) {
                        case CONTROLLER, OWNER -> Type.PLAYER;
                        case HOST -> Type.THING;
                        case SUCCESSOR -> Type.OBJECT;
                    };
            return from.many() ? type.several() : type;
        }

        @Override
        public NounPhrase describe(Printer printer) {
            NounPhrase things = printer.noun(of);
            return switch (relation) {
                case CONTROLLER, OWNER ->
                    things.many()
                            ? new NounPhrase.Definite(
                                    "the " + English.word(relation) + "s of " + things.all(), true, true)
                            : NounPhrase.player(things.possessive(English.word(relation)));
                case HOST -> new NounPhrase.Definite(things.possessive("host"), things.many(), false);
                case SUCCESSOR ->
                    new NounPhrase.Definite(
                            (things.many() ? "the new objects that " : "the new object that ")
                                    + things.all().replace(ReferentNames.LAST_KNOWN, "") + " became",
                            things.many(),
                            false);
            };
        }
    }

    @SavedAs("effect.Selectors.Seated")
    public record Seated(int seatsOn) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            List<Player> all = scope.board().all(Player.class);
            return seatsOn < all.size()
                    ? List.of(all.get((all.indexOf(scope.board().player(scope.you())) + seatsOn) % all.size()))
                    : List.of();
        }

        @Override
        public Type type(Checker checker) {
            return Type.PLAYER;
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.player("the player " + English.count(seatsOn, "seat") + " after you");
        }
    }

    private ReferenceNodes() {}
}
