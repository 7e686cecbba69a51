package io.github.manarete.internal.cards.drl;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One way to call a factory, learnt by trying it: change one argument, and see where the result changes.
 *
 * @param made what it made of the samples
 * @param variant what it made with one of them changed, if that made a difference
 * @param keywordVaries whether an argument decides the keyword of the ability that it makes
 */
record Recipe(Factory factory, List<Argument> arguments, Object made, Object variant, boolean keywordVaries) {
    /** So many combinations are tried, at most, of samples or of guesses. */
    private static final int MOST_TRIES = 400;

    /** Empty if the factory does not take these samples. */
    static Optional<Recipe> learn(Factory factory, List<Samples.Pair> samples) {
        List<@Nullable Object> given = new ArrayList<>();
        samples.forEach(pair -> given.add(pair.first()));
        Object made = factory.make(given);
        if (made == null) {
            return Optional.empty();
        }
        Object variant = made;
        boolean keywordVaries = false;
        List<Argument> arguments = new ArrayList<>();
        for (int place = 0; place < given.size(); place++) {
            Object first = given.get(place);
            Object second = samples.get(place).second();
            List<@Nullable Object> changed = new ArrayList<>(given);
            changed.set(place, second);
            Object other = second == null ? null : factory.make(changed);
            variant = other == null || !variant.equals(made) ? variant : other;
            keywordVaries |= other != null && !keywordOf(other).equals(keywordOf(made));
            arguments.add(
                    first == null || second == null || other == null
                            ? Argument.always(first)
                            : Argument.of(first, second, Spot.between(made, other)));
        }
        return Optional.of(new Recipe(factory, arguments, made, variant, keywordVaries));
    }

    /** A keyword's function is only for that keyword: it would mislead elsewhere, and most factories are such. */
    boolean mayMake(Object value) {
        String keyword = keywordOf(made);
        return keyword.isEmpty() || keyword.equals(keywordOf(value)) || keywordVaries;
    }

    /** Whether it takes any number of something, so that what it makes has no one size. */
    boolean open() {
        return arguments.stream().anyMatch(argument -> argument.sample() instanceof List);
    }

    private static String keywordOf(@Nullable Object value) {
        Object first = value instanceof List<?> list && !list.isEmpty() ? list.get(0) : value;
        return first instanceof AbilityDefinition ability ? ability.keyword() : "";
    }

    /** The lists of arguments from which the factory might make this value. */
    List<List<@Nullable Object>> guesses(Object value) {
        if (made instanceof Effect.Sequence sequence
                && value instanceof Effect.Sequence other
                && !open()
                && sequence.parts().size() != other.parts().size()) {
            return List.of();
        }
        List<List<@Nullable Object>> each = new ArrayList<>();
        for (Argument argument : arguments) {
            List<@Nullable Object> guesses = argument.guesses(value);
            if (guesses.isEmpty()) {
                return List.of();
            }
            each.add(guesses);
        }
        return combinations(each);
    }

    static <T extends @Nullable Object> List<List<T>> combinations(List<List<T>> choices) {
        List<List<T>> combinations = List.of(List.of());
        for (List<T> choice : choices) {
            List<List<T>> longer = new ArrayList<>();
            for (T item : choice) {
                for (int place = 0; place < combinations.size() && longer.size() < MOST_TRIES; place++) {
                    List<T> combination = new ArrayList<>(combinations.get(place));
                    combination.add(item);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }
}
