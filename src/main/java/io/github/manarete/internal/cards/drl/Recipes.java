package io.github.manarete.internal.cards.drl;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The recipes of the whole vocabulary, so that a new factory needs no word here. Immutable once it is made. */
final class Recipes {
    private final Map<Class<?>, List<Recipe>> byKind = new HashMap<>();
    private final List<Recipe> all = new ArrayList<>();
    private final Set<Object> identities = new HashSet<>();
    private final Samples samples = new Samples();

    Recipes() {
        List<Factory> factories = Factory.all();
        List<Factory> waiting = new ArrayList<>(factories);
        do {
            waiting.removeIf(factory -> learn(factory, samplesFor(factory)));
        } while (samples.learn(all));
        factories.stream().filter(this::takesOneSampleAtMost).forEach(waiting::add);
        // The second round finds how one of these goes on top of another.
        waiting.forEach(this::learnAmending);
        waiting.forEach(this::learnAmending);
    }

    /** Those that make something of the same kind. */
    List<Recipe> like(Object value) {
        return byKind.getOrDefault(kind(value), List.of());
    }

    private static Class<?> kind(Object value) {
        return value instanceof AbilityDefinition ability ? ability.behavior().getClass() : Spot.kind(value);
    }

    private List<List<Samples.Pair>> samplesFor(Factory factory) {
        return factory.parameters().stream().map(samples::of).toList();
    }

    /** As one that joins several effects of one special kind does. */
    private boolean takesOneSampleAtMost(Factory factory) {
        int last = factory.parameters().size() - 1;
        return factory.spreads(last)
                && all.stream()
                        .filter(recipe -> recipe.factory().equals(factory))
                        .allMatch(recipe ->
                                Spot.parts(recipe.arguments().get(last).sample())
                                                .size()
                                        < 2);
    }

    private boolean learn(Factory factory, List<List<Samples.Pair>> choices) {
        Set<Object> taken = new HashSet<>();
        for (List<Samples.Pair> given : Recipe.combinations(choices)) {
            // One string that it takes is as good as another, but any word may name a token of the user's.
            Object apartFromStrings = given.stream()
                    .map(pair -> pair.first() instanceof String && factory.result() != CardDefinition.class ? "" : pair)
                    .toList();
            if (!taken.contains(apartFromStrings)) {
                Recipe.learn(factory, given).ifPresent(recipe -> {
                    taken.add(apartFromStrings);
                    add(recipe);
                });
            }
        }
        return !taken.isEmpty();
    }

    /** A factory that changes what one other made takes no sample, so it is tried on all that the others make. */
    private void learnAmending(Factory factory) {
        for (int place = 0; place < factory.parameters().size(); place++) {
            if (Factory.element(factory.parameters().get(place)) == factory.result()) {
                learnAmending(factory, place);
            }
        }
    }

    private void learnAmending(Factory factory, int amended) {
        List<List<Samples.Pair>> choices = new ArrayList<>(samplesFor(factory));
        boolean several = factory.parameters().get(amended) != factory.result();
        Set<Object> tried = new HashSet<>();
        for (Recipe other : List.copyOf(all)) {
            Object made = other.made();
            if (factory.result().isInstance(made)
                    && !other.factory().equals(factory)
                    && !made.equals(other.variant())
                    && tried.add(List.of(
                            kind(made),
                            Spot.parts(made).stream().map(Spot::kind).toList()))) {
                choices.set(
                        amended,
                        List.of(
                                several
                                        ? new Samples.Pair(
                                                List.of(made, made), List.of(other.variant(), other.variant()))
                                        : new Samples.Pair(made, other.variant())));
                learn(factory, choices);
            }
        }
    }

    private void add(Recipe recipe) {
        List<Object> arguments =
                recipe.arguments().stream().map(Argument::identity).toList();
        if (identities.add(List.of(recipe.factory(), kind(recipe.made()), arguments))) {
            all.add(recipe);
            byKind.computeIfAbsent(kind(recipe.made()), none -> new ArrayList<>())
                    .add(recipe);
        }
    }
}
