package io.github.manarete.internal.cards.print;

import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Filters;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.AmountNodes;
import io.github.manarete.internal.game.effects.ArithmeticNodes;
import io.github.manarete.internal.game.effects.ConditionNodes;
import io.github.manarete.internal.game.effects.FilterNodes;
import io.github.manarete.internal.game.effects.SelectorNodes;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Abilities as text that is equal if they differ only in labels, variables' names, or ways of saying the same. */
final class Meanings {
    private static final Pattern VARIABLE = Pattern.compile("#\\d+");

    private Meanings() {}

    static String of(List<AbilityDefinition> abilities) {
        List<String> names = new ArrayList<>();
        return VARIABLE.matcher(text(abilities)).replaceAll(name -> {
            if (!names.contains(name.group())) {
                names.add(name.group());
            }
            return "#" + names.indexOf(name.group());
        });
    }

    private static String text(Object value) {
        if (value instanceof Effect effect && !(value instanceof Instruction)) {
            List<Effect> all = Instruction.flatten(effect);
            return text(all.size() == 1 ? all.get(0) : all);
        } else if (synonym(value) != null) {
            return text(synonym(value));
        } else if (value instanceof FilterNodes.AllOf all) {
            List<String> parts =
                    conjuncts(all).map(Meanings::text).distinct().sorted().toList();
            return parts.size() == 1 ? parts.get(0) : parts.toString();
        } else if (value instanceof List<?> items) {
            return items.stream().map(Meanings::text).toList().toString();
        } else if (value instanceof Record && !(value instanceof Entity)) {
            RecordShape shape = RecordShape.of(value.getClass());
            Object[] values = shape.values(value);
            String name = value.getClass().getSimpleName();
            List<String> parts = new ArrayList<>();
            for (int index = 0; index < values.length; index++) {
                if (!Mutants.LABELS.contains(
                        name + "." + shape.components().get(index).name())) {
                    parts.add(text(values[index]));
                }
            }
            return name + parts;
        }
        return String.valueOf(value);
    }

    /** The usual way to say the same, or null. */
    private static Object synonym(Object value) {
        if (value instanceof ConditionNodes.AtLeast least) {
            return least.amount() instanceof Amount.Fixed
                    ? Arithmetic.compare(least.least(), Arithmetic.Comparison.AT_MOST, least.amount())
                    : Arithmetic.compare(least.amount(), Arithmetic.Comparison.AT_LEAST, least.least());
        } else if (value instanceof ArithmeticNodes.NotBelowZero positive
                && positive.amount() instanceof AmountNodes.Count count) {
            return count;
        } else if (value instanceof SelectorNodes.Narrowed some && some.filter().equals(Filters.allOf())) {
            return some.selector();
        } else if (value instanceof SelectorNodes.InZone in
                && List.of(Zone.GRAVEYARD, Zone.HAND).contains(in.zone())) {
            // There, a card's controller is its owner (108.4a).
            Filter[] filters = conjuncts(in.filter())
                    .map(each -> each.equals(Filters.youControl()) ? Filters.ownedBy(Selectors.you()) : each)
                    .toArray(Filter[]::new);
            return List.of(in.zone(), Filters.allOf(filters));
        }
        return Filters.controlledBy(Selectors.opponents()).equals(value) ? Filters.opponentControls() : null;
    }

    private static Stream<Filter> conjuncts(Filter filter) {
        return filter instanceof FilterNodes.AllOf all
                ? all.filters().stream().flatMap(Meanings::conjuncts)
                : Stream.of(filter);
    }
}
