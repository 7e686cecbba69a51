package io.github.manarete.internal.model.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The labels of one reading. Phrases are not made in the order in which they are read, so each label is a placeholder
 * until the text is whole.
 */
public final class Tags {
    private static final char THING = '\uE000';
    private static final char STEP = '\uE001';
    private static final char DECLARED = '\uE002';
    private static final char END = '\uE003';
    private static final Pattern PLACEHOLDER = Pattern.compile("(" + DECLARED + ")?([" + THING + STEP + "])\\d+" + END);
    private static final int LETTERS = 26;

    private int count;

    /** One that will read as [A], [B] and so on. */
    String thing() {
        return String.valueOf(THING) + count++ + END;
    }

    /** One that will read as (1), (2) and so on. */
    String step() {
        return String.valueOf(STEP) + count++ + END;
    }

    /** A label, with a space before it, that shows only if it is also used somewhere else. */
    public static String declaring(NounPhrase label) {
        return English.when(PLACEHOLDER.matcher(label.all()).matches(), DECLARED + label.all());
    }

    /** Gives the labels their letters and numbers, in order of first appearance. */
    public static String resolve(String text) {
        Set<String> used = PLACEHOLDER
                .matcher(text)
                .results()
                .filter(tag -> tag.group(1) == null)
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        List<String> things = new ArrayList<>();
        List<String> steps = new ArrayList<>();
        return PLACEHOLDER.matcher(text).replaceAll(found -> {
            String space = English.when(found.group(1) != null, " ");
            String tag = found.group().substring(space.length());
            if (!used.contains(tag)) {
                return "";
            }
            return space + (tag.charAt(0) == STEP ? "(" + (place(steps, tag) + 1) + ")" : letter(place(things, tag)));
        });
    }

    private static int place(List<String> seen, String tag) {
        if (!seen.contains(tag)) {
            seen.add(tag);
        }
        return seen.indexOf(tag);
    }

    private static String letter(int place) {
        return "[" + (char) ('A' + place % LETTERS) + "'".repeat(place / LETTERS) + "]";
    }
}
