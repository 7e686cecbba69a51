package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words the mistakes that stop a file from being parsed. The parser often stops well after the real one. */
final class SyntaxErrors {
    static final int MAX_NESTING = 40;

    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final List<String> KEYWORDS = List.of(
            "package",
            "import",
            "global",
            "function",
            "declare",
            "query",
            "rule",
            "ruleflow-group",
            "salience",
            "no-loop",
            "when",
            "then",
            "end",
            "exists",
            "accumulate",
            "from");
    private static final Pattern STRING = Pattern.compile("\"\\s*+\"?|'\\s*+'?");
    private static final Pattern RULE = Pattern.compile("(?m)^\\h*+(rule)\\s++\"");
    private static final Pattern AFTER_END = Pattern.compile(
            "(?:[;}]|\\bthen)\\s*+end\\s++(?=[\\w#])(?!(?:rule|query|declare|function|import|global)\\b)");
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\d_$][\\p{L}\\d_$-]*+|\\S");

    private final DrlFile file;
    private final String code;

    SyntaxErrors(DrlFile file) {
        this.file = file;
        code = file.code();
    }

    /** Refuses brackets so deep that the parser would run out of stack or time. */
    void checkNesting() {
        int depth = 0;
        for (int at = 0; at < code.length(); at++) {
            depth += OPENING.indexOf(code.charAt(at)) >= 0 ? 1 : 0;
            depth -= CLOSING.indexOf(code.charAt(at)) >= 0 && depth > 0 ? 1 : 0;
            if (depth > MAX_NESTING) {
                throw file.error(
                        at,
                        "brackets are nested deeper than the limit of " + MAX_NESTING,
                        "Close the earlier ones, or split the expression.");
            }
        }
    }

    /** The likeliest reason why the parser stopped where it did. */
    InputException stoppedAt(int offset) {
        return openString(offset)
                .or(() -> afterEnd(offset))
                .or(() -> misspeltKeyword(offset))
                .or(() -> missingKeyword(offset))
                .or(() -> unbalanced(0, code.length()).filter(error -> error.line() <= file.lineOf(offset)))
                .orElseGet(() -> unexpected(offset));
    }

    /** The parser takes "end" for more of the consequence unless what follows it starts a statement. */
    Optional<InputException> afterEnd(int stop) {
        return AFTER_END.matcher(code).region(0, stop).results().findFirst().map(stray -> misspeltKeyword(stray.end())
                .orElseGet(() -> unexpected(stray.end())));
    }

    /** The first bracket in a stretch of the file that has no partner there. */
    Optional<InputException> unbalanced(int from, int to) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = from; at < to; at++) {
            int closes = CLOSING.indexOf(code.charAt(at));
            if (OPENING.indexOf(code.charAt(at)) >= 0) {
                open.push(at);
            } else if (closes >= 0 && open.isEmpty()) {
                return Optional.of(file.error(at, "this \"" + code.charAt(at) + "\" closes nothing", "Remove it."));
            } else if (closes >= 0 && code.charAt(open.element()) != OPENING.charAt(closes)) {
                break;
            } else if (closes >= 0) {
                open.pop();
            }
        }
        return Optional.ofNullable(open.peek()).map(at -> {
            char closing = CLOSING.charAt(OPENING.indexOf(code.charAt(at)));
            return file.error(at, "this \"" + code.charAt(at) + "\" is never closed", "Add \"" + closing + "\".");
        });
    }

    private Optional<InputException> openString(int stop) {
        return STRING.matcher(code)
                .results()
                .filter(string -> string.start() <= stop && !closedOnItsLine(string.group()))
                .findFirst()
                .map(string -> file.error(string.start(), "this string is not closed", "Add the closing quote."));
    }

    private static boolean closedOnItsLine(String string) {
        return string.length() > 1 && string.endsWith(string.substring(0, 1)) && !string.contains("\n");
    }

    private Optional<InputException> misspeltKeyword(int stop) {
        String word = tokenAt(stop);
        boolean startsLine =
                code.substring(code.lastIndexOf('\n', stop - 1) + 1, stop).isBlank();
        return Spelling.nearest(word, KEYWORDS)
                .filter(keyword -> startsLine && !keyword.equals(word) && word.length() > 2)
                .filter(keyword ->
                        code.startsWith(" ", stop + word.length()) || code.startsWith("\n", stop + word.length()))
                .map(keyword -> file.error(stop, "unexpected \"" + word + "\"", "Did you mean \"" + keyword + "\"?"));
    }

    private Optional<InputException> missingKeyword(int stop) {
        List<Integer> starts =
                RULE.matcher(code).results().map(rule -> rule.start(1)).toList();
        for (int i = 0; i < starts.size() && starts.get(i) <= stop; i++) {
            int end = i + 1 < starts.size() ? starts.get(i + 1) : code.length();
            List<String> words = DrlFile.WORD
                    .matcher(code)
                    .region(starts.get(i), end)
                    .results()
                    .map(MatchResult::group)
                    .toList();
            for (String keyword : List.of("when", "then", "end")) {
                if (!words.contains(keyword)) {
                    return Optional.of(file.error(
                            starts.get(i),
                            "this rule has no \"" + keyword + "\"",
                            "A rule reads: rule \"name\" ruleflow-group \"group\" when ... then ... end"));
                }
            }
        }
        return Optional.empty();
    }

    private InputException unexpected(int stop) {
        int arrow = code.indexOf("->", stop);
        if (arrow >= 0 && file.lineOf(arrow) == file.lineOf(stop)) {
            return file.error(arrow, "a condition cannot hold a lambda", "Move it into a function, and call that.");
        }
        String token = tokenAt(stop);
        String hint =
                switch (token) {
                    case "=" -> "Compare with \"==\", and name a match with \":\".";
                    case "#" -> "Start a comment with \"//\".";
                    default ->
                        RULE.matcher(code).region(0, stop).find()
                                ? "Look for a missing comma, value or bracket just before it."
                                : "A DRL file holds imports, functions, queries and rules.";
                };
        String shown = token.chars().anyMatch(Character::isISOControl) ? "control character" : "\"" + token + "\"";
        return file.error(stop, "unexpected " + (token.isEmpty() ? "end of file" : shown), hint);
    }

    private String tokenAt(int offset) {
        Matcher token = TOKEN.matcher(code);
        return token.find(offset) ? token.group() : "";
    }
}
