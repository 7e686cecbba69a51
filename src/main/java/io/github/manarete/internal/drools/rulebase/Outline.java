package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The calls and strings of a DRL file that has compiled, each with its place. It follows only brackets and commas,
 * since a file that comes from the cache is never parsed.
 */
public final class Outline {
    private static final int LOOK_BACK = 100;
    private static final Pattern COMPARED =
            Pattern.compile("([\\w$.]++)(?:\\(\\))?\\s*+(?:[=!]=|(?:not\\s++)?in\\s*+\\(|\\.equals\\()\\s*+$");
    private static final Pattern FUNCTION = Pattern.compile("\\b(?:function|query)\\b[^(]*?([\\w$]++)\\s*+\\(");
    private static final Pattern STATEMENT_BEGINS = Pattern.compile("(?:[;{}]|\\bthen)\\s*+$");
    private static final Pattern FROM = Pattern.compile("\\s*+from\\b");

    private final DrlFile file;
    private final String code;
    private final List<Call> calls = new ArrayList<>();
    private final List<Call> outermost = new ArrayList<>();
    private final List<Quoted> strings = new ArrayList<>();
    private final TreeMap<Integer, RuleInfo> rules = new TreeMap<>();
    private final Set<String> functions;

    /**
     * A string.
     *
     * @param call the innermost brackets around it
     * @param argument which of their arguments it is all of; -1 if it is none
     * @param property what it is compared with, such as {@code $a.keyword}; empty if nothing
     */
    public record Quoted(String text, int offset, @Nullable Call call, int argument, String property) {}

    /** Brackets that are still open, and where their latest argument began. */
    private record Open(Call call, int bracket, int argument) {}

    Outline(DrlFile file, List<RuleInfo> all) {
        this.file = file;
        code = file.code();
        functions =
                FUNCTION.matcher(code).results().map(match -> match.group(1)).collect(Collectors.toSet());
        int from = 0;
        for (RuleInfo rule : all) {
            if (rule.file().equals(file.name())) {
                from = file.text().indexOf(rule.source(), from);
                rules.put(from, rule);
            }
        }
        scan();
        strings.replaceAll(this::passedOn);
    }

    private void scan() {
        Deque<Open> open = new ArrayDeque<>();
        for (int at = 0; at < code.length(); at++) {
            char next = code.charAt(at);
            if (next == '"' || next == '\'') {
                int closing = code.indexOf(next, at + 1);
                if (closing < 0) {
                    return;
                }
                strings.add(quoted(at, closing, open.peek()));
                at = closing;
            } else if ("([{".indexOf(next) >= 0) {
                open.push(new Open(
                        callAt(at, open.isEmpty() ? null : open.element().call()), at, at + 1));
            } else if (",)]}".indexOf(next) >= 0 && !open.isEmpty()) {
                Open last = open.pop();
                last.call().addArgument(code.substring(last.argument(), at).strip(), at + 1);
                if (next == ',') {
                    open.push(new Open(last.call(), last.bracket(), at + 1));
                }
            }
        }
    }

    private Call callAt(int bracket, @Nullable Call outer) {
        int end = spaceBefore(bracket);
        int start = code.charAt(bracket) == '(' ? wordBefore(end) : end;
        int dot = spaceBefore(start) - 1;
        boolean onValue = dot > 0 && code.charAt(dot) == '.' && !Character.isUpperCase(code.charAt(wordBefore(dot)));
        Call call = new Call(code.substring(start, end), start, onValue, outer);
        if (outer == null) {
            outermost.add(call);
        }
        if (start < end && (onValue || !functions.contains(call.name()))) {
            calls.add(call);
        }
        return call;
    }

    private Quoted quoted(int opening, int closing, @Nullable Open open) {
        String text = Literals.unescaped(file.text().substring(opening + 1, closing));
        char after = charFrom(closing + 1);
        boolean whole = open != null && spaceBefore(opening) == open.argument() && (after == ',' || after == ')');
        if (open == null || !whole) {
            return new Quoted(
                    text, opening + 1, open == null ? null : open.call(), -1, after == '+' ? "" : compared(opening));
        }
        Call call = open.call();
        return new Quoted(text, opening + 1, call, call.arguments().size(), compared(open.bracket() + 1));
    }

    /** A string for one of the file's functions counts as given to the one call that the function gives it to. */
    private Quoted passedOn(Quoted string) {
        Call call = string.call();
        if (call == null || call.onValue() || string.argument() < 0 || !functions.contains(call.name())) {
            return string;
        }
        for (int place = 0; place + 1 < outermost.size(); place++) {
            List<String> parameters = outermost.get(place).arguments();
            if (outermost.get(place).name().equals(call.name())
                    && string.argument() < parameters.size()
                    && parameters.get(string.argument()).startsWith("String ")) {
                String name = parameters
                        .get(string.argument())
                        .substring("String ".length())
                        .strip();
                Call body = outermost.get(place + 1);
                List<Call> takers = calls.stream()
                        .filter(each -> each.offset() > body.offset() && each.offset() < body.end())
                        .filter(each -> each.arguments().contains(name))
                        .toList();
                if (takers.size() == 1) {
                    Call taker = takers.get(0);
                    return new Quoted(
                            string.text(),
                            string.offset(),
                            taker,
                            taker.arguments().indexOf(name),
                            "");
                }
            }
        }
        return new Quoted(string.text(), string.offset(), call, -1, "");
    }

    private String compared(int before) {
        Matcher matcher = COMPARED.matcher(code).region(Math.max(0, before - LOOK_BACK), before);
        return matcher.find() ? matcher.group(1) : "";
    }

    private int spaceBefore(int offset) {
        int at = offset;
        while (at > 0 && Character.isWhitespace(code.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private int wordBefore(int offset) {
        int at = offset;
        while (at > 0 && Character.isJavaIdentifierPart(code.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private char charFrom(int offset) {
        int at = offset;
        while (at < code.length() && Character.isWhitespace(code.charAt(at))) {
            at++;
        }
        return at < code.length() ? code.charAt(at) : ' ';
    }

    /** In the order in which they begin, and without those of the file's own functions and queries. */
    public List<Call> calls() {
        return List.copyOf(calls);
    }

    public List<Quoted> strings() {
        return List.copyOf(strings);
    }

    /** The names of the functions and queries that the file declares. */
    public Set<String> functions() {
        return Set.copyOf(functions);
    }

    /** Whether it has static imports of its own, so that a function need not be the vocabulary's. */
    public boolean importsFunctions() {
        return code.contains("import static") || code.contains("import function");
    }

    public Optional<RuleInfo> ruleAt(int offset) {
        return Optional.ofNullable(rules.floorEntry(offset))
                .filter(rule ->
                        offset < rule.getKey() + rule.getValue().source().length())
                .map(rule -> rule.getValue());
    }

    /** Whether the string is the name of a rule or of its agenda group. */
    public boolean namesRule(Quoted string) {
        int end = spaceBefore(string.offset() - 1);
        return List.of("rule", "group", "extends").contains(code.substring(wordBefore(end), end));
    }

    /** Whether a statement begins with the call. */
    public boolean beginsStatement(Call call) {
        return STATEMENT_BEGINS
                .matcher(code)
                .region(Math.max(0, spaceBefore(call.offset()) - "_then".length()), call.offset())
                .find();
    }

    /** The first character after the call. */
    public char after(Call call) {
        return charFrom(call.end());
    }

    /** Whether the call is a pattern that matches the facts of the session. */
    public boolean isPattern(Call call) {
        return Character.isUpperCase(call.name().charAt(0))
                && !code.startsWith("new", wordBefore(spaceBefore(call.offset())))
                && !FROM.matcher(code).region(call.end(), code.length()).lookingAt();
    }

    public InputException error(int offset, String problem, String hint) {
        return file.error(offset, problem, hint);
    }
}
