package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.state.Subtypes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Kinds of characteristic that can be counted among objects, or shared between them. */
public final class Qualities {
    /** A characteristic of which an object has some values, perhaps none. */
    @SavedAs("effect.Qualities.Quality")
    public enum Quality {
        NAME,
        COLOR,
        CARD_TYPE,
        CREATURE_TYPE,
        BASIC_LAND_TYPE,
        POWER,
        TOUGHNESS,
        MANA_VALUE;

        private Stream<?> of(Entity entity) {
            if (!(entity instanceof GameObject object)) {
                return Stream.empty();
            }
            return switch (this) {
                case NAME -> Stream.of(object.name()).filter(name -> !name.isEmpty());
                case COLOR -> object.characteristics().colors().stream();
                case CARD_TYPE -> object.characteristics().typeLine().types().stream();
                case CREATURE_TYPE -> Subtypes.of(CardType.CREATURE).stream().filter(object::is);
                case BASIC_LAND_TYPE -> Subtypes.BASIC_LAND.stream().filter(object::is);
                case POWER -> Stream.of(object.power());
                case TOUGHNESS -> Stream.of(object.toughness());
                case MANA_VALUE -> Stream.of(object.manaValue());
            };
        }

        private Set<Object> among(Selector objects, Scope scope) {
            return objects.select(scope).stream().flatMap(this::of).collect(Collectors.toSet());
        }
    }

    @SavedAs("effect.Qualities.Different")
    private record Different(Quality quality, Selector among) implements Amount {
        @Override
        public int value(Scope scope) {
            return quality.among(among, scope).size();
        }
    }

    @SavedAs("effect.Qualities.Sharing")
    private record Sharing(Quality quality, Selector with) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return quality.of(entity).anyMatch(quality.among(with, scope)::contains);
        }
    }

    @SavedAs("effect.Qualities.ManaSymbols")
    private record ManaSymbols(List<Color> colors, Selector among) implements Amount {
        @Override
        public int value(Scope scope) {
            return (int) among.select(scope).stream()
                    .flatMap(object -> ((GameObject) object).characteristics().manaCost().symbols().stream())
                    .filter(symbol ->
                            colors.stream().anyMatch(color -> symbol.types().contains(color.mana())))
                    .count();
        }
    }

    @SavedAs("effect.Qualities.Party")
    private record Party() implements Amount {
        private static final List<String> ROLES = List.of("Cleric", "Rogue", "Warrior", "Wizard");

        @Override
        public int value(Scope scope) {
            // Each member is a set of roles, as bits, that different creatures can fill.
            Set<Integer> filled = new HashSet<>(List.of(0));
            for (GameObject object : scope.board().in(Zone.BATTLEFIELD, scope.you())) {
                List<Integer> before = List.copyOf(filled);
                IntStream.range(0, ROLES.size())
                        .filter(role -> object.creature() && object.is(ROLES.get(role)))
                        .forEach(role -> before.forEach(roles -> filled.add(roles | (1 << role))));
            }
            return filled.stream().mapToInt(Integer::bitCount).max().orElse(0);
        }
    }

    private Qualities() {}

    /** How many different values there are among these objects, as in "card types among cards in your graveyard". */
    public static Amount different(Quality quality, Selector among) {
        return new Different(quality, among);
    }

    /** Has a value in common with at least one of these objects. */
    public static Filter sharing(Quality quality, Selector with) {
        return new Sharing(quality, with);
    }

    /** How many symbols in the mana costs of these objects are of any of these colors. */
    public static Amount manaSymbols(Selector among, Color... colors) {
        return new ManaSymbols(List.of(colors), among);
    }

    /** Rule 700.5. */
    public static Amount devotionTo(Color... colors) {
        return manaSymbols(Selectors.all(Filters.youControl()), colors);
    }

    /** Rule 700.8. */
    public static Amount partySize() {
        return new Party();
    }
}
