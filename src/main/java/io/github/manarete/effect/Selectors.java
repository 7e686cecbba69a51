package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Targets;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.Targeted;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.legal.Targeting;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Ways to say which objects and players are meant. */
public final class Selectors {
    static final String EACH = "each";

    @SavedAs("effect.Selectors.InZone")
    private record InZone(Zone zone, Filter filter) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> found = new ArrayList<>();
            for (GameObject object : scope.board().in(zone)) {
                if (includes(object, scope)) {
                    found.add(object);
                }
            }
            return found;
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            // Off the battlefield and the stack, text speaks of cards, and a token is none (108.2b).
            return entity instanceof GameObject object
                    && object.zone() == zone
                    && (zone == Zone.STACK ? object.spell() : object.permanent() || !object.token())
                    && filter.test(object, scope);
        }
    }

    @SavedAs("effect.Selectors.Anywhere")
    private record Anywhere(Filter filter) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.board().all(GameObject.class).stream()
                    .filter(object -> includes(object, scope))
                    .map(Entity.class::cast)
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return entity instanceof GameObject && filter.test(entity, scope);
        }
    }

    @SavedAs("effect.Selectors.AbilitiesOnStack")
    private record AbilitiesOnStack(List<StackObject.Kind> kinds) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.board().all(StackObject.class).stream()
                    .filter(object -> kinds.contains(object.kind()))
                    .<Entity>map(StackObject::asObject)
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            StackObject ability = scope.board().find(StackObject.class, entity.id());
            return entity instanceof GameObject object
                    && object.card().kind() == Card.Kind.ABILITY
                    && (ability == null || kinds.contains(ability.kind()));
        }
    }

    @SavedAs("effect.Selectors.While")
    private record While(Condition condition, Selector selector) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return condition.holds(scope) ? selector.select(scope) : List.of();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return selector.includes(entity, scope) && condition.holds(scope);
        }
    }

    @SavedAs("effect.Selectors.Players")
    private record Players(Filter filter) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.board().players().stream()
                    .filter(player -> filter.test(player, scope))
                    .map(Entity.class::cast)
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return entity instanceof Player && filter.test(entity, scope);
        }
    }

    @SavedAs("effect.Selectors.Union")
    private record Union(List<Selector> selectors) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return selectors.stream()
                    .flatMap(selector -> selector.select(scope).stream())
                    .distinct()
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return selectors.stream().anyMatch(selector -> selector.includes(entity, scope));
        }
    }

    @SavedAs("effect.Selectors.Narrowed")
    private record Narrowed(Selector selector, Filter filter) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return selector.select(scope).stream()
                    .filter(entity -> filter.test(entity, scope))
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return selector.includes(entity, scope) && filter.test(entity, scope);
        }
    }

    /** A selector that knows its members by id. */
    interface ById extends Selector {
        List<Integer> ids(Scope scope);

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
    private record Self() implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return List.of(scope.source());
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return entity.id() == scope.context().source().id();
        }
    }

    @SavedAs("effect.Selectors.Reference")
    private enum Reference implements ById {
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
                case ACTIVE_PLAYER -> List.of(scope.board().turn().active());
                case HOST -> List.of(scope.board().attachedTo(context.source().id()));
                case THAT_PLAYER ->
                    context.causes().stream().map(Event::player).distinct().toList();
                case THAT_SPELL_OR_ABILITY ->
                    context.causes().stream()
                            .flatMap(cause -> cause instanceof Targeted targeted
                                    ? Stream.of(targeted.by().id())
                                    : Stream.empty())
                            .distinct()
                            .toList();
                case THOSE -> arrivals(context.outcome());
            };
        }

        private static List<Integer> arrivals(List<Event> outcome) {
            List<Event> moves = outcome.stream()
                    .filter(event -> event instanceof Enters || event instanceof PutInto)
                    .toList();
            return (moves.isEmpty() ? outcome : moves)
                    .stream().map(event -> event.object().id()).distinct().toList();
        }
    }

    @SavedAs("effect.Selectors.ThatObject")
    private record ThatObject() implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.context().causes().stream()
                    .map(Event::object)
                    .filter(object -> object.id() != 0)
                    .<Entity>map(scope.board()::latest)
                    .distinct()
                    .toList();
        }
    }

    @SavedAs("effect.Selectors.OfTargetWord")
    private record OfTargetWord(int word) implements ById {
        @Override
        public List<Integer> ids(Scope scope) {
            List<Targets> targets = scope.context().targets();
            return word <= targets.size() ? targets.get(word - 1).ids() : List.of();
        }
    }

    @SavedAs("effect.Selectors.Noted")
    private record Noted(String name) implements ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return scope.notes(name).ids(name);
        }
    }

    @SavedAs("effect.Selectors.Relation")
    private enum Relation {
        CONTROLLER,
        OWNER,
        HOST,
        SUCCESSOR
    }

    @SavedAs("effect.Selectors.Related")
    private record Related(Relation relation, Selector of) implements ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return of.select(scope).stream()
                    .map(entity -> switch (relation) {
                        case CONTROLLER -> entity.controller();
                        case HOST -> scope.board().attachedTo(entity.id());
                        case OWNER -> entity instanceof GameObject object ? object.owner() : entity.id();
                        case SUCCESSOR ->
                            Objects.requireNonNullElse(scope.board().successor(entity.id()), GameObject.NONE)
                                    .id();
                    })
                    .distinct()
                    .toList();
        }
    }

    @SavedAs("effect.Selectors.Top")
    private record Top(Selector players, Amount count) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return players.select(scope).stream()
                    .<Entity>flatMap(player ->
                            scope.board().library(player.id()).stream().limit(Math.max(0, count.value(scope))))
                    .toList();
        }
    }

    @SavedAs("effect.Selectors.Picked")
    private record Picked(Selector choosers, Amount least, Amount most, Selector from) implements Choice {
        @Override
        public List<Entity> select(Scope scope) {
            return choosers.select(scope).stream()
                    .flatMap(chooser -> from.select(withEach(scope, chooser)).stream())
                    .toList();
        }

        @Override
        public List<Entity> choose(Resolution resolution) {
            List<Entity> picked = new ArrayList<>();
            for (Player chooser : resolution.players(choosers)) {
                List<Entity> candidates = from.select(withEach(resolution.scope(), chooser)).stream()
                        .filter(resolution.driver()::exists)
                        .sorted(Targeting.inOrder(resolution.driver()))
                        .toList();
                picked.addAll(resolution
                        .ask(chooser.id())
                        .choose("choose", candidates, resolution.amount(least), resolution.amount(most)));
            }
            return picked;
        }

        @Override
        public int fewest(Scope scope) {
            return least.value(scope);
        }
    }

    @SavedAs("effect.Selectors.Seated")
    record Seated(int seatsOn) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            List<Player> all = scope.board().all(Player.class);
            return seatsOn < all.size()
                    ? List.of(all.get((all.indexOf(scope.board().player(scope.you())) + seatsOn) % all.size()))
                    : List.of();
        }
    }

    @SavedAs("effect.Selectors.OrElse")
    record OrElse(Selector first, Selector otherwise) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> found = first.select(scope);
            return found.isEmpty() ? otherwise.select(scope) : found;
        }
    }

    private Selectors() {}

    /** The first selection, unless it is empty. */
    public static Selector orElse(Selector first, Selector otherwise) {
        return new OrElse(first, otherwise);
    }

    /** The player so many seats after you in turn order; nobody if the table is smaller. */
    public static Selector playerSeated(int seatsOn) {
        return new Seated(seatsOn);
    }

    /** The object whose text it is. */
    public static Selector self() {
        return new Self();
    }

    public static Selector you() {
        return Reference.YOU;
    }

    public static Selector activePlayer() {
        return Reference.ACTIVE_PLAYER;
    }

    /** The players who fit, in APNAP order. */
    public static Selector players(Filter... filters) {
        return new Players(Filters.allOf(filters));
    }

    public static Selector opponents() {
        return players(Filters.opponentControls());
    }

    /** The permanents that fit. */
    public static Selector all(Filter... filters) {
        return cardsIn(Zone.BATTLEFIELD, filters);
    }

    /** The cards that fit in a zone, over all players. */
    public static Selector cardsIn(Zone zone, Filter... filters) {
        return new InZone(zone, Filters.allOf(filters));
    }

    public static Selector spells(Filter... filters) {
        return cardsIn(Zone.STACK, filters);
    }

    /** The abilities of these kinds that are on the stack. */
    public static Selector abilitiesOnStack(StackObject.Kind... kinds) {
        return new AbilitiesOnStack(List.of(kinds));
    }

    /** The objects that fit, in whatever zone. It is for describing the object of an event, and lists no library. */
    public static Selector anywhere(Filter... filters) {
        return new Anywhere(Filters.allOf(filters));
    }

    /** These while the condition holds, and otherwise nothing. */
    public static Selector onlyWhile(Condition condition, Selector selector) {
        return condition.equals(Condition.ALWAYS) ? selector : new While(condition, selector);
    }

    /** What "any target" may be (115.4). */
    public static Selector anyTarget() {
        return both(
                players(),
                all(Filters.anyOf(Filters.creature(), Filters.planeswalker(), Filters.ofType(CardType.BATTLE))));
    }

    /** All that any of these selects. */
    public static Selector both(Selector... selectors) {
        return selectors.length == 1 ? selectors[0] : new Union(List.of(selectors));
    }

    /** Those of a selection that fit. */
    public static Selector only(Selector selector, Filter... filters) {
        return new Narrowed(selector, Filters.allOf(filters));
    }

    /** Exactly the object or player with this id, such as one that a rule has matched. */
    public static Selector withId(int id) {
        return These.one(id);
    }

    /** What was chosen for the first word "target" and is still legal. */
    public static Selector targeted() {
        return targeted(1);
    }

    /** What was chosen for the Nth word "target", from 1, of the spell, ability or mode. */
    public static Selector targeted(int word) {
        return new OfTargetWord(word);
    }

    /** The enchanted or equipped object or player. */
    public static Selector host() {
        return Reference.HOST;
    }

    /** The object of the event that triggered the ability, or that it replaces. */
    public static Selector thatObject() {
        return new ThatObject();
    }

    /** The spell or ability that, by targeting something, triggered this ability. */
    public static Selector thatSpellOrAbility() {
        return Reference.THAT_SPELL_OR_ABILITY;
    }

    /** The player of the event that triggered the ability, or that it replaces. */
    public static Selector thatPlayer() {
        return Reference.THAT_PLAYER;
    }

    /**
     * The objects that the previous instruction acted on; if it moved or created any, those in their new zones
     * (400.7j).
     */
    public static Selector those() {
        return Reference.THOSE;
    }

    /** What these objects became in the next zone that they went to (400.7e). */
    public static Selector became(Selector objects) {
        return new Related(Relation.SUCCESSOR, objects);
    }

    public static Selector controllerOf(Selector objects) {
        return new Related(Relation.CONTROLLER, objects);
    }

    public static Selector ownerOf(Selector objects) {
        return new Related(Relation.OWNER, objects);
    }

    /** What was noted under this name, earlier in this resolution or by a linked ability (607). */
    public static Selector noted(String name) {
        return new Noted(name);
    }

    /** The one in hand, inside {@link Flow#forEach}, {@link Filters#where} and {@link #chosenBy}. */
    public static Selector each() {
        return noted(EACH);
    }

    /** The top cards of each of these players' libraries, top first. */
    public static Selector topOfLibrary(Selector players, Amount count) {
        return new Top(players, count);
    }

    /** So many of these, which you pick as the effect happens. They are not targets. */
    public static Selector chosen(int count, Selector from) {
        return chosenBy(you(), Amounts.number(count), Amounts.number(count), from);
    }

    /** What each of these players picks, in APNAP order. In {@code from}, {@link #each()} is the player who picks. */
    public static Selector chosenBy(Selector players, Amount least, Amount most, Selector from) {
        return new Picked(players, least, most, from);
    }

    static Note eachIs(Entity entity) {
        return new Note.Things(EACH, List.of(entity.id()));
    }

    static Scope withEach(Scope scope, Entity entity) {
        return new Scope(scope.board(), scope.context().with(eachIs(entity)));
    }
}
