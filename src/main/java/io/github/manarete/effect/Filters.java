package io.github.manarete.effect;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Supertype;
import java.util.List;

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

    private record AnyOf(List<Filter> filters) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return filters.stream().anyMatch(filter -> filter.test(entity, scope));
        }
    }

    private record Not(Filter filter) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return !filter.test(entity, scope);
        }
    }

    private record Among(Selector selector) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return selector.includes(entity, scope);
        }
    }

    private record YouControl() implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return entity.controller() == scope.you();
        }
    }

    private record ControlledBy(Selector players) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            Player controller = scope.board().find(Player.class, entity.controller());
            return controller != null && players.includes(controller, scope);
        }
    }

    private record OwnedBy(Selector players) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Player owner = scope.board().find(Player.class, object.owner());
            return owner != null && players.includes(owner, scope);
        }
    }

    private record OfType(CardType type) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(type);
        }
    }

    private record OfSupertype(Supertype supertype) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(supertype);
        }
    }

    private record OfSubtype(String subtype) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(subtype);
        }
    }

    private record OfColor(Color color) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(color);
        }
    }

    private record WithKeyword(String keyword) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.has(keyword);
        }
    }

    private record Named(String name) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.name().equals(name);
        }
    }

    /** Compares amounts that are worked out with the object as {@link Selectors#each()}. */
    private record Where(Condition condition) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return condition.holds(Selectors.withEach(scope, entity));
        }
    }

    private enum Trait implements OfObject {
        TOKEN,
        COLORLESS,
        TAPPED,
        PERMANENT_TYPE,
        CHOSEN_COLOR,
        CHOSEN_TYPE;

        @Override
        public boolean fits(GameObject object, Scope scope) {
            return switch (this) {
                case TOKEN -> object.token();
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
                case CHOSEN_TYPE -> object.is(scope.notes(Notes.TYPE).word(Notes.TYPE));
            };
        }
    }

    private Filters() {}

    /** With no filters, anything fits. */
    public static Filter allOf(Filter... filters) {
        return filters.length == 1 ? filters[0] : new AllOf(List.of(filters));
    }

    /** With no filters, nothing fits. */
    public static Filter anyOf(Filter... filters) {
        return new AnyOf(List.of(filters));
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
        return new Where(condition);
    }

    public static Filter manaValueAtMost(int value) {
        return where(Conditions.atLeast(Amounts.number(value), Amounts.manaValueOf(Selectors.each())));
    }
}
