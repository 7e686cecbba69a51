package io.github.manarete.internal.drools.rulebase;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Keeps deep brackets in conditions from Drools' parser of constraints, whose time doubles with each pair. */
final class ConditionBrackets {
    static final int MOST_IN_A_PATTERN = 12;

    /** Up to this depth, a condition is parsed quickly as it stands. */
    private static final int SHALLOW = 6;

    private static final String END = "(?:\\bend\\b(?!\\s*+[^\\s\\w])|\\z)";

    /** A rule's conditions, or a query's. */
    private static final Pattern CONDITIONS =
            Pattern.compile("(?s)\\brule\\s++[\"\\w].*?(?:\\bwhen\\b|\\z)(.*?)(?:\\bthen\\b|\\z).*?" + END
                    + "|\\bquery\\s++[\"\\w](.*?)" + END);

    private static final Pattern BRACKET = Pattern.compile("(?:(?<![\\w$])([\\w$]++)\\s*+)?\\(|\\)");
    private static final Set<String> BETWEEN_PATTERNS =
            Set.of("when", "not", "exists", "forall", "and", "or", "accumulate", "collect");

    private final DrlFile file;
    private final char[] text;
    private final char[] code;

    private ConditionBrackets(DrlFile file) {
        this.file = file;
        text = file.text().toCharArray();
        code = file.code().toCharArray();
    }

    /**
     * The file's text with spaces for those brackets in conditions that only double another pair.
     *
     * @throws io.github.manarete.internal.files.InputException if what is left is too deep
     */
    static String thinned(DrlFile file) {
        ConditionBrackets brackets = new ConditionBrackets(file);
        for (MatchResult conditions :
                CONDITIONS.matcher(new String(brackets.code)).results().toList()) {
            int group = conditions.start(1) < 0 ? 2 : 1;
            brackets.limit(conditions.start(group), conditions.end(group));
        }
        return new String(brackets.text);
    }

    private void thin(int from, int to) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = from; at < to; at++) {
            if (code[at] == '(') {
                open.push(at);
            } else if (code[at] == ')' && !open.isEmpty()) {
                int opening = open.pop();
                if (neighbour(opening, -1) == '(' && neighbour(at, 1) == ')') {
                    text[opening] = ' ';
                    text[at] = ' ';
                    code[opening] = ' ';
                    code[at] = ' ';
                }
            }
        }
    }

    private char neighbour(int offset, int step) {
        int at = offset + step;
        while (at >= 0 && at < code.length && Character.isWhitespace(code[at])) {
            at += step;
        }
        return at >= 0 && at < code.length ? code[at] : ' ';
    }

    private void limit(int from, int to) {
        if (deeperThan(SHALLOW, from, to) >= 0) {
            thin(from, to);
            int bracket = deeperThan(MOST_IN_A_PATTERN, from, to);
            if (bracket >= 0) {
                throw file.error(
                        bracket,
                        "brackets are nested deeper than the limit of " + MOST_IN_A_PATTERN + " in one pattern",
                        "Split the condition at commas, or move it into a function and call that.");
            }
        }
    }

    /** The first bracket that is inside so many others, besides its pattern's own; -1 if there is none. */
    private int deeperThan(int most, int from, int to) {
        int depth = 0;
        for (MatchResult bracket :
                BRACKET.matcher(new String(code, from, to - from)).results().toList()) {
            String name = bracket.group(1);
            if (bracket.group().equals(")")) {
                depth = Math.max(0, depth - 1);
            } else if (depth > 0 || (name != null && !BETWEEN_PATTERNS.contains(name))) {
                depth++;
            }
            if (depth > most + 1) {
                return from + bracket.end() - 1;
            }
        }
        return -1;
    }
}
