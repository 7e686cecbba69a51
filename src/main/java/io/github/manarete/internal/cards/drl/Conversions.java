package io.github.manarete.internal.cards.drl;

import io.github.manarete.effect.Abilities;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a factory may have been given, where it does not keep its argument as it is. These are only guesses. */
final class Conversions {
    private Conversions() {}

    /** @param sample an argument of the kind that is wanted */
    static List<Object> of(Object found, Object sample) {
        if (sample instanceof String) {
            return List.copyOf(spellings(found));
        }
        if (sample instanceof Class) {
            return found instanceof String name ? eventNamed(name) : List.of();
        }
        if (sample.getClass().isInstance(found)) {
            return List.of(found);
        }
        if (sample instanceof Record && sample.getClass().getPackage().equals(Abilities.class.getPackage())) {
            return recast(found, RecordShape.of(sample.getClass()));
        }
        return Stream.of(sample.getClass())
                        .flatMap(type -> ClassUtils.getAllInterfaces(type).stream())
                        .anyMatch(type -> Factory.isPublic(type) && type.isInstance(found))
                ? List.of(found)
                : List.of();
    }

    private static List<Object> eventNamed(String name) {
        try {
            return List.of(Class.forName(Enters.class.getPackageName() + "." + name));
        } catch (ClassNotFoundException e) {
            return List.of();
        }
    }

    /** As the public record that wraps it, or that has some of its components. */
    private static List<Object> recast(Object found, RecordShape shape) {
        List<String> names = found instanceof Record
                ? RecordShape.of(found.getClass()).components().stream()
                        .map(RecordShape.Component::name)
                        .toList()
                : List.of();
        @Nullable
        Object[] parts = shape.components().stream()
                .map(RecordShape.Component::name)
                .map(name -> names.contains(name) ? Spot.parts(found).get(names.indexOf(name)) : found)
                .toArray();
        for (int part = 0; part < parts.length; part++) {
            Class<?> type = Factory.raw(shape.components().get(part).type());
            if (parts[part] != null && !ClassUtils.primitiveToWrapper(type).isInstance(parts[part])) {
                return List.of();
            }
        }
        try {
            return List.of(shape.make(parts));
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    private static List<String> spellings(Object found) {
        if (found instanceof String text) {
            return List.of(text, StringUtils.substringBeforeLast(text, " "));
        }
        if (found instanceof AbilityDefinition ability) {
            return List.of(ability.text());
        }
        if (found instanceof Cost cost) {
            return List.of(Stream.of(
                            cost.mana().equals(ManaCost.ZERO) && !cost.equals(Cost.FREE)
                                    ? ""
                                    : cost.mana().toString(),
                            cost.tap() ? "{T}" : "",
                            cost.untap() ? "{Q}" : "")
                    .filter(symbols -> !symbols.isEmpty())
                    .collect(Collectors.joining(", ")));
        }
        if (found instanceof CardDefinition token) {
            return descriptions(token.faces().get(0));
        }
        if (found instanceof List<?> items && items.stream().allMatch(Enum.class::isInstance)) {
            return List.of(StringUtils.join(items, ""));
        }
        return found instanceof ManaCost || found instanceof Mana || found instanceof TypeLine
                ? List.of(found.toString().strip())
                : List.of();
    }

    /** As a predefined token, and as card text would describe it, with its keywords and without. */
    private static List<String> descriptions(Characteristics token) {
        TypeLine line = token.typeLine();
        boolean creature = line.types().contains(CardType.CREATURE);
        String colors = token.colors().stream().map(Color::word).collect(Collectors.joining(" and "));
        String described = StringUtils.normalizeSpace(String.join(
                " ",
                StringUtils.join(line.supertypes(), " ").toLowerCase(Locale.ROOT),
                creature || token.toughness() != 0 ? token.power() + "/" + token.toughness() : "",
                colors.isEmpty() && creature ? "colorless" : colors,
                String.join(" ", line.subtypes()),
                StringUtils.join(line.types(), " ").toLowerCase(Locale.ROOT)));
        return List.of(
                token.name().replace(" Token", ""),
                token.name() + " Role",
                described,
                described + " with "
                        + token.abilities().stream()
                                .map(AbilityDefinition::text)
                                .collect(Collectors.joining(" and ")));
    }
}
