package io.github.manarete.effect;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Supertype;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.state.Supposing;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Descriptions of objects and players. Wherever several are given, all must fit. */
public final class Filters {
    /** Fits objects only, never players. */
    interface OfObject extends Filter {
        boolean fits(GameObject object, Scope scope);

        @Override
        default boolean test(Entity entity, Scope scope) {
            return entity instanceof GameObject object && fits(object, scope);
        }
    }

    @SavedAs("effect.Filters.AllOf")
    private record AllOf(List<Filter> filters) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            for (Filter filter : filters) {
                if (!filter.test(entity, scope)) {
                    return false;
                }
            }
            return true;
        }
    }

    @SavedAs("effect.Filters.AnyOf")
    private record AnyOf(List<Filter> filters) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return filters.stream().anyMatch(filter -> filter.test(entity, scope));
        }
    }

    @SavedAs("effect.Filters.Not")
    private record Not(Filter filter) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return !filter.test(entity, scope);
        }
    }

    @SavedAs("effect.Filters.Among")
    private record Among(Selector selector) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return selector.includes(entity, scope);
        }
    }

    @SavedAs("effect.Filters.YouControl")
    private record YouControl() implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return entity.controller() == scope.you();
        }
    }

    @SavedAs("effect.Filters.ControlledBy")
    private record ControlledBy(Selector players) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            Player controller = scope.board().find(Player.class, entity.controller());
            return controller != null && players.includes(controller, scope);
        }
    }

    @SavedAs("effect.Filters.OwnedBy")
    private record OwnedBy(Selector players) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Player owner = scope.board().find(Player.class, object.owner());
            return owner != null && players.includes(owner, scope);
        }
    }

    @SavedAs("effect.Filters.OfType")
    private record OfType(CardType type) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(type);
        }
    }

    @SavedAs("effect.Filters.OfSupertype")
    private record OfSupertype(Supertype supertype) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(supertype);
        }
    }

    @SavedAs("effect.Filters.OfSubtype")
    private record OfSubtype(String subtype) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(subtype);
        }
    }

    @SavedAs("effect.Filters.OfColor")
    private record OfColor(Color color) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(color);
        }
    }

    @SavedAs("effect.Filters.WithKeyword")
    private record WithKeyword(String keyword) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.has(keyword);
        }
    }

    @SavedAs("effect.Filters.Named")
    private record Named(String name) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.name().equals(name);
        }
    }

    /** Compares amounts that are worked out with the object as {@link Selectors#each()}. */
    @SavedAs("effect.Filters.Where")
    private record Where(String name, Condition condition) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            // It may be a snapshot, or the face of a card that would be cast, and is judged as such.
            return condition.holds(new Scope(
                    entity instanceof GameObject ? new Supposing(scope.board(), entity) : scope.board(),
                    scope.context().with(new Note.Things(name, List.of(entity.id())))));
        }
    }

    @SavedAs("effect.Filters.AttachedTo")
    private record AttachedTo(Selector hosts) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Entity host = scope.board().entity(scope.board().attachedTo(object.id()));
            return host != null && hosts.includes(host, scope);
        }
    }

    @SavedAs("effect.Filters.Bearing")
    private record Bearing(Selector attachments) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            // What left with it, or was attached when it left, is still known to have been there.
            return Stream.concat(
                            scope.board().all(Attachment.class).stream().map(Attachment::id),
                            scope.board().exists(entity)
                                    ? Stream.empty()
                                    : scope.board().all(LastKnown.class).stream()
                                            .map(LastKnown::id))
                    .filter(id -> scope.board().attachedTo(id) == entity.id())
                    .map(scope.board()::entity)
                    .anyMatch(attachment -> attachment != null && attachments.includes(attachment, scope));
        }
    }

    @SavedAs("effect.Filters.CastFrom")
    private record CastFrom(@Nullable Zone zone) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Casting casting = scope.board().memory(object.id()).casting();
            return casting.wasCast() && (zone == null || casting.from() == zone);
        }
    }

    @SavedAs("effect.Filters.CastByYou")
    private record CastByYou() implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Casting casting = scope.board().memory(object.id()).casting();
            return casting.wasCast() && casting.player() == scope.you();
        }
    }

    @SavedAs("effect.Filters.CastWith")
    private record CastWith(String keyword) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return scope.board().memory(object.id()).casting().paid().contains(keyword);
        }
    }

    @SavedAs("effect.Filters.Aimed")
    private record Aimed(Selector at, boolean only) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            StackObject onStack = scope.board().recall(StackObject.class, object.id());
            List<Integer> targets = onStack == null
                    ? List.of()
                    : onStack.targets().stream().distinct().toList();
            return (!only || targets.size() == 1)
                    && new These(targets)
                            .select(scope).stream()
                                    .anyMatch(target -> scope.board().exists(target) && at.includes(target, scope));
        }
    }

    @SavedAs("effect.Filters.Trait")
    private enum Trait implements OfObject {
        TOKEN,
        EMBLEM,
        ADVENTURER,
        COMMANDER,
        FACE_DOWN,
        MULTICOLORED,
        WITH_X,
        NO_ABILITIES,
        COLORLESS,
        TAPPED,
        PERMANENT_TYPE,
        CHOSEN_COLOR,
        CHOSEN_TYPE;

        @Override
        public boolean fits(GameObject object, Scope scope) {
            return switch (this) {
                case TOKEN -> object.token();
                case EMBLEM -> object.card().kind() == Card.Kind.EMBLEM;
                case ADVENTURER ->
                    object.card().definition().faces().stream()
                            .anyMatch(face -> face.typeLine().subtypes().contains("Adventure"));
                case COMMANDER -> object.card().commander();
                case FACE_DOWN -> object.faceDown();
                case MULTICOLORED -> object.characteristics().colors().size() > 1;
                case WITH_X -> object.characteristics().manaCost().variables() > 0;
                case NO_ABILITIES -> object.abilities().isEmpty();
                case COLORLESS -> object.colorless();
                case TAPPED -> scope.board().status(object.id()).tapped();
                case PERMANENT_TYPE ->
                    object.artifact()
                            || object.battle()
                            || object.creature()
                            || object.enchantment()
                            || object.land()
                            || object.planeswalker();
                case CHOSEN_COLOR ->
                    object.characteristics().colors().stream().anyMatch(color -> color.word()
                            .equals(scope.notes(Notes.COLOR).word(Notes.COLOR)));
                case CHOSEN_TYPE -> ofTypeNamed(object, scope.notes(Notes.TYPE).word(Notes.TYPE));
            };
        }
    }

    @SavedAs("effect.Filters.Within")
    record Within(Zone zone) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.zone() == zone;
        }
    }

    private Filters() {}

    /** In this zone, be it a card or a token. */
    public static Filter inZone(Zone zone) {
        return new Within(zone);
    }

    private static boolean ofTypeNamed(GameObject object, String word) {
        return object.is(word)
                || object.characteristics().typeLine().types().stream()
                        .anyMatch(type -> type.name().equalsIgnoreCase(word));
    }

    public static Filter isEmblem() {
        return Trait.EMBLEM;
    }

    /** Rule 715.2a. */
    public static Filter hasAnAdventure() {
        return Trait.ADVENTURER;
    }

    /** With no filters, anything fits. */
    public static Filter allOf(Filter... filters) {
        return filters.length == 1 ? filters[0] : new AllOf(List.of(filters));
    }

    /** With no filters, nothing fits. */
    public static Filter anyOf(Filter... filters) {
        return filters.length == 1 ? filters[0] : new AnyOf(List.of(filters));
    }

    public static Filter non(Filter filter) {
        return new Not(filter);
    }

    public static Filter among(Selector selector) {
        return new Among(selector);
    }

    /** Not the source itself. */
    public static Filter another() {
        return non(among(Selectors.self()));
    }

    /** Yours: controlled by you or, outside the battlefield and the stack, owned by you. */
    public static Filter youControl() {
        return new YouControl();
    }

    public static Filter opponentControls() {
        return non(youControl());
    }

    public static Filter controlledBy(Selector players) {
        return new ControlledBy(players);
    }

    public static Filter ownedBy(Selector players) {
        return new OwnedBy(players);
    }

    public static Filter ofType(CardType type) {
        return new OfType(type);
    }

    public static Filter ofType(Supertype supertype) {
        return new OfSupertype(supertype);
    }

    /** A subtype, capitalized as on cards. */
    public static Filter ofType(String subtype) {
        return new OfSubtype(subtype);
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
        return Trait.PERMANENT_TYPE;
    }

    public static Filter isToken() {
        return Trait.TOKEN;
    }

    public static Filter isTapped() {
        return Trait.TAPPED;
    }

    public static Filter ofColor(Color color) {
        return new OfColor(color);
    }

    public static Filter colorless() {
        return Trait.COLORLESS;
    }

    public static Filter ofChosenColor() {
        return Trait.CHOSEN_COLOR;
    }

    public static Filter ofChosenType() {
        return Trait.CHOSEN_TYPE;
    }

    public static Filter withKeyword(String keyword) {
        return new WithKeyword(keyword);
    }

    public static Filter named(String name) {
        return new Named(name);
    }

    /** Those for which a condition holds, with each in turn as {@link Selectors#each()}. */
    public static Filter where(Condition condition) {
        return where(Selectors.EACH, condition);
    }

    /** The same, with each in turn as {@link Selectors#noted}, for a condition that has a "where" of its own. */
    public static Filter where(String name, Condition condition) {
        return new Where(name, condition);
    }

    public static Filter manaValueAtMost(int value) {
        return where(Conditions.atLeast(Amounts.number(value), Amounts.manaValueOf(Selectors.each())));
    }

    public static Filter isCommander() {
        return Trait.COMMANDER;
    }

    public static Filter isFaceDown() {
        return Trait.FACE_DOWN;
    }

    public static Filter multicolored() {
        return Trait.MULTICOLORED;
    }

    /** With {X} in its mana cost. */
    public static Filter withX() {
        return Trait.WITH_X;
    }

    public static Filter withNoAbilities() {
        return Trait.NO_ABILITIES;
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
        return new AttachedTo(hosts);
    }

    /** With one of these attached to it. */
    public static Filter bearing(Selector attachments) {
        return new Bearing(attachments);
    }

    /** A spell, or the permanent that it became, that was cast from this zone; null is any zone. */
    public static Filter castFrom(@Nullable Zone zone) {
        return new CastFrom(zone);
    }

    /** A spell, or the permanent that it became, that you cast, whoever controls it now. */
    public static Filter castByYou() {
        return new CastByYou();
    }

    /** A spell, or the permanent that it became, for which this alternative or optional cost was paid. */
    public static Filter castWith(String keyword) {
        return new CastWith(keyword);
    }

    /** A spell or ability that targets one of these (115.9b). */
    public static Filter targeting(Selector targets) {
        return new Aimed(targets, false);
    }

    /** A spell or ability that targets one of these and nothing else (115.9c). */
    public static Filter targetingOnly(Selector targets) {
        return new Aimed(targets, true);
    }
}
