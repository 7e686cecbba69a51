package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.Misuse;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** An exception out of compiled DRL, in words and at a line. */
public final class Thrown {
    private static final Pattern PACKAGES = Pattern.compile("\\b(?:class )?(?:[a-z]\\w*+\\.)++(?=[A-Z])");
    private static final Pattern QUOTED = Pattern.compile("'([^']++)'");

    private final Throwable cause;

    public Thrown(Throwable thrown) {
        // Drools wraps what a function or a condition throws.
        cause = ExceptionUtils.getThrowableList(thrown).stream()
                .filter(each -> each.getCause() == null
                        || !(each.getClass() == RuntimeException.class
                                || each.getClass().getName().startsWith("org.")))
                .findFirst()
                .orElse(thrown);
    }

    /** What went wrong. Any further line says what to write. */
    public String reason() {
        String message = cause.getMessage();
        if (cause instanceof Misuse misuse) {
            return message + "\n" + misuse.advice();
        }
        if (message != null && (cause instanceof IllegalArgumentException || cause instanceof IllegalStateException)) {
            return message;
        }
        String detail = message == null
                ? ""
                : ": "
                        + PACKAGES.matcher(StringUtils.substringBefore(message, " (io."))
                                .replaceAll("");
        if (cause instanceof NullPointerException) {
            return "a value is null" + detail;
        }
        String kind = cause.getClass().getSimpleName().replaceFirst("Exception$", "Error");
        return String.join(" ", StringUtils.splitByCharacterTypeCamelCase(kind)).toLowerCase(Locale.ROOT) + detail;
    }

    /** The line that threw, as far as it can be told, of some DRL that begins at a line. */
    public OptionalInt lineIn(String drl, int firstLine) {
        List<StackTraceElement> frames = List.of(cause.getStackTrace());
        int inDrl = IntStream.range(0, frames.size())
                .filter(place -> frames.get(place).getClassName().startsWith(JavaGenerator.GENERATED_PACKAGE))
                .findFirst()
                .orElse(-1);
        if (inDrl >= 0 && DefiningRules.keepsLines(frames.get(inDrl))) {
            return OptionalInt.of(frames.get(inDrl).getLineNumber());
        }
        DrlFile file = new DrlFile("", drl, false);
        Optional<Integer> call = inDrl > 0 ? callOf(frames.get(inDrl - 1).getMethodName(), file) : Optional.empty();
        return call.stream().mapToInt(at -> firstLine - 1 + file.lineOf(at)).findFirst();
    }

    /** Of several calls, it is the one that most closely precedes a string which the message quotes. */
    private Optional<Integer> callOf(String name, DrlFile file) {
        List<String> quoted = QUOTED.matcher(String.valueOf(cause.getMessage()))
                .results()
                .map(match -> '"' + match.group(1) + '"')
                .toList();
        return Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "\\s*+\\(")
                .matcher(file.code())
                .results()
                .map(MatchResult::start)
                .min(Comparator.comparingInt(at -> quoted.stream()
                        .mapToInt(string -> file.text().indexOf(string, at) - at)
                        .filter(distance -> distance > 0)
                        .min()
                        .orElse(Integer.MAX_VALUE)));
    }

    /** Which part of some compiled DRL threw, while no consequence was running; nothing if none of it did. */
    Optional<String> placeIn(List<Compiled> all, Throwable thrown) {
        for (StackTraceElement frame : cause.getStackTrace()) {
            for (Compiled compiled : all) {
                if (compiled.classes().containsKey(frame.getClassName())) {
                    return Optional.of(place(compiled, frame, String.valueOf(thrown.getMessage())));
                }
            }
        }
        return Optional.empty();
    }

    private static String place(Compiled compiled, StackTraceElement frame, String message) {
        String file = compiled.source().first().name();
        if (DefiningRules.keepsLines(frame)) {
            return "the code at " + file + ":" + frame.getLineNumber();
        }
        // Drools names a constraint that throws, and its rule.
        String constraint = StringUtils.defaultString(StringUtils.substringBetween(message, "constraint '", "' in ["));
        return compiled.rules().stream()
                .filter(rule -> message.contains('"' + rule.name() + '"')
                        || compiled.rules().size() == 1)
                .map(rule -> "the rule \"" + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ")"
                        + (constraint.isEmpty() ? "" : ", in the condition " + constraint + ","))
                .findFirst()
                .orElse("a condition, function or lambda in " + file);
    }
}
