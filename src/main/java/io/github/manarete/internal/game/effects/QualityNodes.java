package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.FilterNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.KnownSubtypes;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Characteristics that are counted among objects, or shared between them. */
public final class QualityNodes {
    /** A characteristic of which an object has some values, perhaps none. */
    @SavedAs("effect.Qualities.Quality")
    public enum Characteristic {
        NAME,
        COLOR,
        CARD_TYPE,
        CREATURE_TYPE,
        BASIC_LAND_TYPE,
        POWER,
        TOUGHNESS,
        MANA_VALUE;

        private Stream<?> of(Entity entity, Scope scope) {
            if (!(entity instanceof GameObject object)) {
                return Stream.empty();
            }
            return switch (this) {
                case NAME -> Stream.of(object.name()).filter(name -> !name.isEmpty());
                case COLOR -> object.characteristics().colors().stream();
                case CARD_TYPE -> object.characteristics().typeLine().types().stream();
                case CREATURE_TYPE ->
                    KnownSubtypes.in(scope.board()).of(CardType.CREATURE).stream()
                            .filter(object::is);
                case BASIC_LAND_TYPE -> Subtypes.BASIC_LAND.stream().filter(object::is);
                case POWER -> Stream.of(object.power());
                case TOUGHNESS -> Stream.of(object.toughness());
                case MANA_VALUE -> Stream.of(object.manaValue());
            };
        }

        private Set<Object> among(Selector objects, Scope scope) {
            return objects.select(scope).stream()
                    .flatMap(object -> of(object, scope))
                    .collect(Collectors.toSet());
        }
    }

    @SavedAs("effect.Qualities.Different")
    public record Different(
            Characteristic quality,
            @Expects(Expects.Sort.OBJECTS) Selector among) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return quality.among(among, scope).size();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of different " + English.word(quality)
                    + (quality == Characteristic.TOUGHNESS ? "es" : "s") + " among " + printer.all(among);
        }
    }

    @SavedAs("effect.Qualities.MostSharing")
    public record MostSharing(
            Characteristic quality,
            @Expects(Expects.Sort.OBJECTS) Selector among) implements AmountNode {
        @Override
        public int value(Scope scope) {
            Map<Object, Integer> counts = new HashMap<>();
            among.select(scope).stream()
                    .flatMap(object -> quality.of(object, scope))
                    .forEach(value -> counts.merge(value, 1, Integer::sum));
            return counts.values().stream().reduce(0, Math::max);
        }

        @Override
        public String describe(Printer printer) {
            return "the greatest number of " + printer.all(among) + " with a " + English.word(quality) + " in common";
        }
    }

    @SavedAs("effect.Qualities.Sharing")
    public record Sharing(
            Characteristic quality,
            @Expects(Expects.Sort.OBJECTS) Selector with) implements FilterNode {
        @Override
        public boolean test(Entity entity, Scope scope) {
            if (quality == Characteristic.NAME) {
                return names(entity)
                        .anyMatch(with.select(scope).stream()
                                .flatMap(QualityNodes::names)
                                .toList()::contains);
            }
            return quality.of(entity, scope).anyMatch(quality.among(with, scope)::contains);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with("a " + English.word(quality) + " in common with " + printer.a(with)));
        }
    }

    @SavedAs("effect.Qualities.ManaSymbols")
    public record ManaSymbols(
            List<Color> colors,
            @Expects(Expects.Sort.OBJECTS) Selector among) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return (int) among.select(scope).stream()
                    .flatMap(object -> ((GameObject) object).characteristics().manaCost().symbols().stream())
                    .filter(symbol ->
                            colors.stream().anyMatch(color -> symbol.types().contains(color.mana())))
                    .count();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of "
                    + English.or(colors.stream().map(Color::word).toList()) + " symbols in the mana costs of "
                    + printer.all(among);
        }
    }

    @SavedAs("effect.Qualities.Party")
    public record Party() implements AmountNode {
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

        @Override
        public String describe(Printer printer) {
            return "the size of your party";
        }
    }

    @SavedAs("effect.Qualities.Names")
    public record Names(@Expects(Expects.Sort.OBJECTS) Selector among) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return (int) among.select(scope).stream()
                    .flatMap(QualityNodes::names)
                    .distinct()
                    .count();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of different names, each half's apart, among " + printer.all(among);
        }
    }

    private QualityNodes() {}

    /** A split card has two names, and shares a name with whatever has either (709.4a). */
    private static Stream<String> names(Entity entity) {
        return entity instanceof GameObject object && !object.name().isEmpty()
                ? Stream.of(object.name().split(" // ", -1))
                : Stream.empty();
    }
}
