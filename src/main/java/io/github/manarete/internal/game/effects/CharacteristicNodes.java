package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** Filters that look at one object alone. */
public final class CharacteristicNodes {
    @SavedAs("effect.Filters.OfType")
    public record OfType(CardType type) implements FilterNodes.OfObject, EarlyLayers {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(type);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.type(type));
        }
    }

    @SavedAs("effect.Filters.OfSupertype")
    public record OfSupertype(Supertype supertype) implements FilterNodes.OfObject, EarlyLayers {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(supertype);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.adjective(English.word(supertype)));
        }
    }

    @SavedAs("effect.Filters.OfSubtype")
    public record OfSubtype(String subtype) implements FilterNodes.OfObject, EarlyLayers {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(subtype);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.subtype(subtype));
        }
    }

    @SavedAs("effect.Filters.OfColor")
    public record OfColor(Color color) implements FilterNodes.OfObject, EarlyLayers {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.is(color);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.adjective(color.word()));
        }
    }

    @SavedAs("effect.Filters.WithKeyword")
    public record WithKeyword(String keyword) implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.has(keyword);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with(keyword));
        }
    }

    /** A keyword ability with just these terms, such as "enchant creature". */
    @SavedAs("effect.Filters.WithAbility")
    public record WithAbility(AbilityDefinition ability) implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.abilities().stream().anyMatch(own -> isSameKeywordAbility(own, ability));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with(printer.quoted(ability, "object")));
        }
    }

    static boolean isSameKeywordAbility(AbilityDefinition one, AbilityDefinition other) {
        return one.keyword().equals(other.keyword()) && one.behavior().equals(other.behavior());
    }

    @SavedAs("effect.Filters.Named")
    public record Named(String name) implements FilterNodes.OfObject, EarlyLayers {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.name().equals(name);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being(name.isEmpty() ? "nameless" : "named " + name));
        }
    }

    @SavedAs("effect.Filters.Trait")
    public enum Trait implements FilterNodes.OfObject, Checked, EarlyLayers {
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
                    object.is("Adventure")
                            || object.copiable().parts().stream()
                                    .anyMatch(part -> part.typeLine().subtypes().contains("Adventure"));
                case COMMANDER -> object.card().commander();
                case FACE_DOWN -> object.faceDown();
                case MULTICOLORED -> object.characteristics().colors().size() > 1;
                case WITH_X -> object.characteristics().manaCost().variables() > 0;
                case NO_ABILITIES -> object.abilities().isEmpty() && !isUndefined(this, object);
                case COLORLESS -> object.colorless() && !isUndefined(this, object);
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

        @Override
        public void check(Checker checker) {
            if (this == CHOSEN_COLOR || this == CHOSEN_TYPE) {
                checker.read(this == CHOSEN_COLOR ? Notes.COLOR : Notes.TYPE, Type.WORD);
            }
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(
                    switch (this) {
                        case TOKEN, EMBLEM, COMMANDER -> Qualifier.subtype(English.word(this));
                        case ADVENTURER -> Qualifier.with("an Adventure");
                        case FACE_DOWN -> Qualifier.adjective("face-down", "face-up");
                        case MULTICOLORED -> Qualifier.adjective("multicolored");
                        case WITH_X -> Qualifier.with("{X} in the mana cost");
                        case NO_ABILITIES -> Qualifier.with("abilities").negated();
                        case COLORLESS -> Qualifier.adjective("colorless", "colored");
                        case TAPPED -> Qualifier.adjective("tapped", "untapped");
                        case PERMANENT_TYPE -> Qualifier.subtype("permanent");
                        case CHOSEN_COLOR ->
                            Qualifier.being("of " + printer.referents().word(Notes.COLOR));
                        case CHOSEN_TYPE ->
                            Qualifier.being("of " + printer.referents().word(Notes.TYPE));
                    });
        }

        @Override
        public boolean onlyEarlyLayers() {
            return this != NO_ABILITIES;
        }
    }

    private CharacteristicNodes() {}

    private static boolean ofTypeNamed(GameObject object, String word) {
        return object.is(word)
                || object.characteristics().typeLine().types().stream()
                        .anyMatch(type -> type.name().equalsIgnoreCase(word));
    }

    /** A card with undefined characteristics is neither a land nor a nonland card (701.9c). */
    static boolean isUndefined(Filter filter, Entity entity) {
        return entity instanceof GameObject object && object.basis().is(Basis.Mark.UNDEFINED) && readsThem(filter);
    }

    private static boolean readsThem(Filter filter) {
        if (filter instanceof FilterNodes.AllOf all) {
            return all.filters().stream().anyMatch(CharacteristicNodes::readsThem);
        }
        if (filter instanceof FilterNodes.AnyOf any) {
            return any.filters().stream().anyMatch(CharacteristicNodes::readsThem);
        }
        return filter instanceof Trait trait
                ? !List.of(Trait.TOKEN, Trait.EMBLEM, Trait.COMMANDER, Trait.FACE_DOWN)
                        .contains(trait)
                : filter.getClass().getEnclosingClass() == CharacteristicNodes.class;
    }
}
