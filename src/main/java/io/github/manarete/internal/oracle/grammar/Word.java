package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number, symbol or punctuation mark of card text. All that stands in quotation marks is one word.
 *
 * @param text in lower case
 * @param written as it stands on the card
 * @param start where it begins in its paragraph
 */
public record Word(String text, String written, int start) {
    private static final Pattern WORD = Pattern.compile(
            // A plain word comes first only because most words are.
            "[a-zA-Z]++(?= )|"
                    + "\"[^\"]++\"|\\{[^{}\\s]{1,12}}|[+-](?:\\d+|X)(?:/[+-](?:\\d+|X))?|(?:\\d+|X|\\*)/(?:\\d+|X|\\*)|and/or|'s\\b"
                    + "|[\\p{L}\\d]++(?:-[\\p{L}\\d]++|'(?!s\\b)\\p{L}++)*+|\\S");

    /** Splits text into words; a possessive {@code 's} is a word of its own. */
    public static List<Word> split(String paragraph) {
        List<Word> words = new ArrayList<>();
        for (Matcher matcher = WORD.matcher(paragraph); matcher.find(); ) {
            Word word = new Word(matcher.group().toLowerCase(Locale.ROOT), matcher.group(), matcher.start());
            words.add(word);
            // The mark that ends a quotation also serves the sentence around it.
            String after = word.quotation() ? paragraph.substring(matcher.end()).stripLeading() : "";
            if (word.quotation() && word.text.endsWith(",\"")) {
                words.add(new Word(",", ",", matcher.end() - 2));
            } else if (word.quotation()
                    && word.text.endsWith(".\"")
                    && (after.isEmpty() || !Character.isLowerCase(after.charAt(0)))) {
                words.add(new Word(".", ".", matcher.end() - 2));
            }
        }
        return words;
    }

    public boolean capitalized() {
        return Character.isUpperCase(written.charAt(0));
    }

    public boolean quotation() {
        return written.length() > 2 && written.charAt(0) == '"';
    }
}
