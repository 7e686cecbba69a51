package io.github.manarete.internal.cards.drl;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Conditions;
import io.github.manarete.effect.Costs;
import io.github.manarete.effect.Events;
import io.github.manarete.effect.Filters;
import io.github.manarete.effect.LifeEffects;
import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.Form;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Attacks;
import io.github.manarete.fact.event.Enters;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Arguments to try factories with. Each is as plain as can be, and no factory treats it specially. */
final class Samples {
    /** Words that one factory or another insists on: keywords, subtypes, types, costs and mana. */
    private static final List<Pair> STRINGS = List.of(
            new Pair("flying", "haste"),
            new Pair("Artifact", "Land"),
            new Pair("{2}", "{3}"),
            new Pair("W", "U"),
            new Pair("Elf", "Goblin"),
            new Pair("wither", "infect"));

    private final Map<Class<?>, List<Pair>> byType = new HashMap<>();

    /** Two arguments that differ in as much as they can. With no second, the first is all that a recipe stands for. */
    record Pair(@Nullable Object first, @Nullable Object second) {}

    Samples() {
        byType.put(String.class, STRINGS);
        byType.put(int.class, List.of(new Pair(2, 3), new Pair(1, null)));
        byType.put(boolean.class, List.of(new Pair(false, true), new Pair(true, false)));
        byType.put(Class.class, List.of(new Pair(Enters.class, Attacks.class)));
        put(Selector.class, Samples::selector);
        put(Amount.class, Samples::amount);
        put(Effect.class, Samples::effect);
        put(Condition.class, n -> Conditions.thereIs(selector(n)));
        byType.put(Condition.class, List.of(of(Condition.class).get(0), new Pair(Condition.ALWAYS, null)));
        put(Filter.class, n -> Filters.controlledBy(selector(n)));
        put(EventPattern.class, n -> Events.dying(selector(n)));
        put(Modification.class, n -> Modifications.gets(n, n));
        put(Cost.class, Samples::cost);
        put(Way.class, n -> n == 1 ? Way.NORMAL : Way.of("kicker"));
        put(Form.class, n -> n == 1 ? new Form.Transformed() : new Form.Bestowed());
        put(Duration.class, n -> Duration.of(Duration.Until.values()[n]));
        put(AbilityDefinition.class, n -> Abilities.activated("" + n, cost(n), effect(n)));
        put(AbilityDefinition.class, n -> Abilities.triggered("" + n, Events.dying(selector(n)), effect(n)));
        put(AbilityDefinition.class, n -> Abilities.continuous("" + n, selector(n), Modifications.gets(n, n)));
    }

    private static Selector selector(int n) {
        return Selectors.withId(n);
    }

    private static Amount amount(int n) {
        return Amounts.numberOf(selector(n));
    }

    private static Effect effect(int n) {
        return LifeEffects.gainLife(selector(n), amount(n));
    }

    private static Cost cost(int n) {
        return Costs.cost("{" + n + "}", effect(n));
    }

    private void put(Class<?> type, IntFunction<Object> nth) {
        byType.computeIfAbsent(type, none -> new ArrayList<>()).add(new Pair(nth.apply(1), nth.apply(2)));
    }

    /** Takes samples of the types that have none yet from what factories made. Says whether it found any. */
    boolean learn(List<Recipe> recipes) {
        Map<Class<?>, List<Object>> made = new HashMap<>();
        recipes.forEach(recipe -> made.computeIfAbsent(recipe.factory().result(), none -> new ArrayList<>())
                .addAll(List.of(recipe.made(), recipe.variant())));
        int known = byType.size();
        made.forEach((type, values) -> values.stream()
                .filter(value -> !value.equals(values.get(0)))
                .findFirst()
                .ifPresent(other -> byType.putIfAbsent(type, List.of(new Pair(values.get(0), other)))));
        return byType.size() > known;
    }

    /** For a list or an array: none, one and two items. */
    List<Pair> of(Type type) {
        Type element = Factory.element(type);
        Class<?> raw = Factory.raw(type);
        if (raw.isEnum()) {
            Object[] constants = raw.getEnumConstants();
            return IntStream.range(0, constants.length)
                    .mapToObj(place -> new Pair(constants[place], constants[(place + 1) % constants.length]))
                    .toList();
        }
        if (element.equals(type)) {
            return byType.getOrDefault(raw, List.of());
        }
        List<Pair> lists = new ArrayList<>();
        for (Pair item : of(element).stream()
                .limit(element == String.class ? STRINGS.size() : 1)
                .toList()) {
            if (item.first() != null && item.second() != null) {
                lists.add(new Pair(List.of(item.first()), List.of(item.second())));
                lists.add(new Pair(List.of(item.first(), item.first()), List.of(item.second(), item.second())));
            }
        }
        if (!lists.isEmpty()) {
            lists.add(new Pair(List.of(), null));
        }
        return lists;
    }
}
