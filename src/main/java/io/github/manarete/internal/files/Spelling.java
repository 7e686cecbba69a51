package io.github.manarete.internal.files;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a user probably meant to write. */
public final class Spelling {
    private static final int LONGEST_STEM = 80;
    private static final Pattern NOT_IN_A_STEM = Pattern.compile("[^a-z0-9]+");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final int SHORTEST_PART = 4;
    private static final int MOST_EDITS = 8;

    private Spelling() {}

    /**
     * The candidate that is fewest edits from the word, or else the shortest that contains it, ignoring what
     * {@link #fold} does. Empty if none is close. Ties go to the first in alphabetical order.
     */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        String wanted = fold(word);
        int limit = Math.min(MOST_EDITS, wanted.length() < 3 ? wanted.length() / 2 : Math.max(2, wanted.length() / 3));
        LevenshteinDistance distance = new LevenshteinDistance(limit);
        // A function and a class may differ only in the case of their first letter.
        Comparator<String> ties = Comparator.comparing((String each) -> StringUtils.indexOfDifference(each, word) == 0)
                .thenComparing(Comparator.naturalOrder());
        String best = null;
        int bestScore = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String folded = fold(candidate);
            int score = distance.apply(wanted, folded);
            if (score < 0 && wanted.length() >= SHORTEST_PART && folded.contains(wanted)) {
                score = limit + folded.length();
            }
            if (score >= 0
                    && (best == null
                            || score < bestScore
                            || (score == bestScore && ties.compare(candidate, best) < 0))) {
                best = candidate;
                bestScore = score;
            }
        }
        return Optional.ofNullable(best);
    }

    /** {@code Did you mean "x"?} for the nearest candidate, or {@code otherwise} if none is close. */
    public static String hint(String word, Collection<String> candidates, String otherwise) {
        return nearest(word, candidates)
                .map(nearest -> "Did you mean \"" + nearest + "\"?")
                .orElse(otherwise);
    }

    /** The text in lower case, with no accents, curly quotes or outer spaces, so that spellings of a name are equal. */
    public static String fold(String text) {
        if (StringUtils.isAsciiPrintable(text)) {
            return text.toLowerCase(Locale.ROOT).strip();
        }
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace("æ", "ae")
                .replace('‘', '\'')
                .replace('’', '\'')
                .replace('“', '"')
                .replace('”', '"')
                .strip();
    }

    /** A card's name as a file's, without the ending: {@code urzas-saga}. */
    public static String fileStem(String name) {
        String words = NOT_IN_A_STEM.matcher(fold(name).replace("'", "")).replaceAll("-");
        String stem = StringUtils.strip(StringUtils.left(words, LONGEST_STEM), "-");
        return stem.isEmpty() ? "card" : stem;
    }

    /** Whether one letter added, left out or changed, or two neighbours swapped, makes one word the other. */
    public static boolean oneSlipApart(String one, String other) {
        if (Math.abs(one.length() - other.length()) > 1 || one.equals(other)) {
            return false;
        }
        int at = StringUtils.indexOfDifference(one, other);
        return new LevenshteinDistance(1).apply(one, other) == 1
                || (at + 1 < one.length()
                        && other.equals(
                                one.substring(0, at) + one.charAt(at + 1) + one.charAt(at) + one.substring(at + 2)));
    }
}
