package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** English endings. */
public final class Inflection {
    private Inflection() {}

    /** The regular plural of a noun, or the third person of a verb. */
    public static String withS(String stem) {
        if (stem.endsWith("y") && "aeiou".indexOf(stem.charAt(stem.length() - 2)) < 0) {
            return stem.substring(0, stem.length() - 1) + "ies";
        }
        return stem + (Stream.of("s", "x", "ch", "sh").anyMatch(stem::endsWith) ? "es" : "s");
    }

    /** The forms that cards use for the plural of a subtype; many subtypes are also their own plural. */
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
