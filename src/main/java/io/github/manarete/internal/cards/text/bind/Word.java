package io.github.manarete.internal.cards.text.bind;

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
            "\"[^\"]++\"|\\{[^{}\\s]{1,12}}|[+-](?:\\d+|X)(?:/[+-](?:\\d+|X))?|(?:\\d+|X|\\*)/(?:\\d+|X|\\*)|and/or|'s\\b"
                    + "|[\\p{L}\\d]++(?:-[\\p{L}\\d]++|'(?!s\\b)\\p{L}++)*+|\\S");

    /** Splits text into words; a possessive {@code 's} is a word of its own. */
    public static List<Word> split(String paragraph) {
        List<Word> words = new ArrayList<>();
        Matcher matcher = WORD.matcher(paragraph);
        for (int from = plain(paragraph, 0, words); matcher.find(from); from = plain(paragraph, matcher.end(), words)) {
            Word word = of(paragraph, matcher.start(), matcher.end());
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

    /** Adds the plain words from a place on without the slow pattern, and gives the place after them. */
    private static int plain(String paragraph, int from, List<Word> words) {
        int start = from;
        for (int place = from; place < paragraph.length(); place++) {
            char next = paragraph.charAt(place);
            if (next == ' ' || next == ',' || next == '.') {
                if (place > start) {
                    words.add(of(paragraph, start, place));
                }
                if (next != ' ') {
                    words.add(of(paragraph, place, place + 1));
                }
                start = place + 1;
            } else if (!Character.isLetter(next)) {
                break;
            }
        }
        return start;
    }

    private static Word of(String paragraph, int start, int end) {
        String written = paragraph.substring(start, end);
        return new Word(written.toLowerCase(Locale.ROOT), written, start);
    }

    public boolean capitalized() {
        return Character.isUpperCase(written.charAt(0));
    }

    public boolean quotation() {
        return written.length() > 2 && written.charAt(0) == '"';
    }
}
