package io.github.manarete.internal.cards.data;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns Magic Set Editor's tagged text into a card's plain text. */
final class MseMarkup {
    private static final Pattern TAG = Pattern.compile("<(/?)([^<>]*+)>");
    private static final Pattern SOFT_BREAK = Pattern.compile("<soft-line>\\n</soft-line>(?!(?:<[^<>]*+>)*+•)");

    /** Italic words before a dash have no rules meaning (207.2c, 207.2d). */
    private static final Pattern ITALIC_LABEL = Pattern.compile(
            "<i(?:-auto)?>(?:[^<>()\\n]|<(?!/i[->])[^<>]*+>){1,80}+</i(?:-auto)?>(?:<[^<>]*+>)*+ ?[—–-] ?");

    private MseMarkup() {}

    static String plain(String tagged) {
        String text =
                ITALIC_LABEL.matcher(SOFT_BREAK.matcher(tagged).replaceAll(" ")).replaceAll("");
        StringBuilder plain = new StringBuilder();
        int hidden = 0;
        int symbols = 0;
        int from = 0;
        for (Matcher tag = TAG.matcher(text); tag.find(); from = tag.end()) {
            String words = hidden > 0 ? "" : text.substring(from, tag.start());
            plain.append(symbols > 0 ? TypedMana.symbols(words.replaceAll("[\\[\\]{}]", "")) : words);
            String name = tag.group(2);
            int step = tag.group(1).isEmpty() ? 1 : -1;
            boolean self = name.equals("atom-cardname") || name.equals("atom-legname");
            if (self && step > 0 && hidden == 0) {
                plain.append('~');
            }
            if (self || name.startsWith("atom-reminder") || name.equals("i-flavor")) {
                hidden = Math.max(0, hidden + step);
            } else if (name.equals("sym") || name.equals("sym-auto")) {
                symbols = Math.max(0, symbols + step);
            }
        }
        return plain.append(text.substring(from))
                .toString()
                .replace('\u0001', '<')
                .strip();
    }
}
