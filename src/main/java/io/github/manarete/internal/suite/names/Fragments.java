package io.github.manarete.internal.suite.names;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.suite.model.Name;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks abilities by a fragment of their text or by their keyword. */
public final class Fragments {
    private static final Pattern DASHES = Pattern.compile("[−–—]");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** How well a fragment fits, best first, so that {@code +1} means that cost and not a +1/+1 counter. */
    private enum Fit {
        KEYWORD_OR_COST,
        BEGINNING,
        ANYWHERE,
        /** A card in DRL may give only the first words of an ability. */
        BEYOND,
        NONE
    }

    private Fragments() {}

    /** The places of those of the object's abilities that pass the test and fit the fragment, if any, best. */
    public static List<Integer> abilities(
            GameObject object, @Nullable Name fragment, Predicate<AbilityDefinition> test) {
        List<AbilityDefinition> abilities = object.abilities();
        List<Integer> places = IntStream.range(0, abilities.size())
                .filter(place -> test.test(abilities.get(place)))
                .boxed()
                .toList();
        return fragment == null
                ? places
                : best(places, fragment, place -> abilities.get(place).keyword(), place -> abilities
                        .get(place)
                        .text());
    }

    /** Those of the things that the fragment fits best. */
    public static <T> List<T> best(
            List<T> things, Name fragment, Function<T, String> keyword, Function<T, String> text) {
        String wanted = plain(fragment.text());
        Map<Fit, List<T>> byFit = new EnumMap<>(Fit.class);
        for (T thing : things) {
            byFit.computeIfAbsent(fit(wanted, keyword.apply(thing), plain(text.apply(thing))), fit -> new ArrayList<>())
                    .add(thing);
        }
        byFit.remove(Fit.NONE);
        return byFit.values().stream().findFirst().orElse(List.of());
    }

    private static Fit fit(String wanted, String keyword, String text) {
        if (wanted.equals(keyword) || wanted.equals(text) || text.startsWith(wanted + ":")) {
            return Fit.KEYWORD_OR_COST;
        }
        if (text.startsWith(wanted)) {
            return Fit.BEGINNING;
        }
        if (keyword.endsWith(wanted) || (text + ".").contains(wanted)) {
            return Fit.ANYWHERE;
        }
        return !text.isEmpty() && wanted.startsWith(text) ? Fit.BEYOND : Fit.NONE;
    }

    /** Whether the object has the keyword, which may come with its words, as in {@code protection from red}. */
    public static boolean hasKeyword(GameObject object, String keyword) {
        String wanted = plain(keyword);
        return object.abilities().stream()
                .filter(ability -> !ability.keyword().isEmpty())
                .anyMatch(ability -> ability.keyword().equals(wanted)
                        || plain(ability.text()).equals(wanted)
                        || (wanted.startsWith(ability.keyword())
                                && plain(ability.text()).startsWith(wanted + " ")));
    }

    /** The text with none of the differences that a fragment ignores. */
    public static String plain(String text) {
        return SPACES.matcher(DASHES.matcher(Spelling.fold(text)).replaceAll("-"))
                .replaceAll(" ");
    }
}
