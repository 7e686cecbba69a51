package io.github.manarete.internal.drools.rulebase;

/** Tells DRL's code from its strings and comments. Every result is as long as the text, so that offsets agree. */
final class DrlText {
    private static final String OPENING_QUOTES = "“”„";

    private final String text;
    private final char[] code;
    private final char[] straightened;

    private DrlText(String text) {
        this.text = text;
        code = text.toCharArray();
        straightened = text.toCharArray();
        int at = 0;
        while (at < code.length) {
            at = scan(at);
        }
    }

    /** The text with its comments and the insides of its strings turned to spaces. */
    static String code(String text) {
        return new String(new DrlText(text).code);
    }

    /** The text as it was before a word processor or a web page curled its quotes and hardened its spaces. */
    static String straightened(String text) {
        return new String(new DrlText(text).straightened);
    }

    private int scan(int at) {
        char next = text.charAt(at);
        if (text.startsWith("//", at)) {
            return blank(at, after("\n", at));
        }
        if (text.startsWith("/*", at)) {
            return blank(at, after("*/", at + 2));
        }
        if (next == '"' || next == '\'') {
            return string(at, next, String.valueOf(next));
        }
        if (OPENING_QUOTES.indexOf(next) >= 0) {
            return string(at, '"', OPENING_QUOTES + '"');
        }
        if (next == '\u00a0') {
            straightened[at] = ' ';
        }
        return at + 1;
    }

    private int string(int opening, char quote, String closers) {
        straightened[opening] = quote;
        int at = opening + 1;
        while (at < text.length() && closers.indexOf(text.charAt(at)) < 0) {
            if (quote == '"' && (text.charAt(at) == '’' || text.charAt(at) == '‘')) {
                straightened[at] = '\'';
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at < text.length()) {
            straightened[at] = quote;
        }
        return blank(opening + 1, Math.min(at, text.length())) + 1;
    }

    private int after(String terminator, int from) {
        int found = text.indexOf(terminator, from);
        return found < 0 ? text.length() : found + terminator.length();
    }

    private int blank(int from, int to) {
        for (int at = from; at < to; at++) {
            code[at] = code[at] == '\n' ? '\n' : ' ';
        }
        return to;
    }
}
