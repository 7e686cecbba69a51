package io.github.manarete.internal.cards.text.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** English endings. */
public final class Inflection {
    private static final Set<String> OWN_PLURALS = Set.of(
            "Bison",
            "Djinn",
            "Efreet",
            "Eldrazi",
            "Elk",
            "Equipment",
            "Fish",
            "Food",
            "Kavu",
            "Kor",
            "Myr",
            "Plains",
            "Samurai",
            "Sheep",
            "Zubera");

    private Inflection() {}

    /** The regular plural of a noun, or the third person of a verb. */
    public static String withS(String stem) {
        if (stem.length() > 1 && stem.endsWith("y") && "aeiou".indexOf(stem.charAt(stem.length() - 2)) < 0) {
            return stem.substring(0, stem.length() - 1) + "ies";
        }
        return stem + (Stream.of("s", "x", "ch", "sh").anyMatch(stem::endsWith) ? "es" : "s");
    }

    /** The regular past tense of a verb. */
    public static String withEd(String stem) {
        return stem.endsWith("e") ? stem + "d" : stem.replaceFirst("(?<=[^aeiou])y$", "i") + "ed";
    }

    /** Words that begin with a verb, with that verb in another form. */
    public static String ofFirstWord(String words, UnaryOperator<String> form) {
        int end = (words + " ").indexOf(' ');
        return form.apply(words.substring(0, end)) + words.substring(end);
    }

    /** Whether a noun in lower case has the ending of a plural. */
    public static boolean looksPlural(String noun) {
        return noun.endsWith("s") && Stream.of("us", "ss", "plains").noneMatch(noun::endsWith);
    }

    /** Whether a subtype is spelt the same for one and for several. */
    public static boolean isOwnPlural(String noun) {
        return OWN_PLURALS.contains(noun)
                || Stream.of("folk", "fish", "kin", "born", "craft").anyMatch(noun::endsWith);
    }

    /** The forms that cards use for the plural of a subtype, unless it is its own. */
    public static List<String> plurals(String noun) {
        List<String> forms = new ArrayList<>(List.of(withS(noun)));
        Map.of("f", "ves", "us", "i", "ouse", "ice", "ops", "opes", "ro", "roes", "x", "xen")
                .forEach((ending, plural) -> {
                    if (noun.endsWith(ending)) {
                        forms.add(noun.substring(0, noun.length() - ending.length()) + plural);
                    }
                });
        return forms;
    }
}
