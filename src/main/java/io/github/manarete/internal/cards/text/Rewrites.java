package io.github.manarete.internal.cards.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A table of wordings, each with another for it. A line is {@code pattern => replacement}, in any letter case, where
 * {@code ␣} is a space, {@code ⏎} a line break, {@code ↓} puts the next letter in lower case, and {@code ~} is the
 * card. {@code <NAME> = pattern} names a part of later patterns, and a heading such as {@code [spell]} says in which
 * {@link Scope} the lines under it hold.
 */
record Rewrites(List<Rewrites.Rewrite> all) {
    private static final Pattern PART = Pattern.compile("<[A-Z]+>");
    private static final Pattern LOWERED = Pattern.compile("↓(\\p{L}?)");
    private static final Pattern DURATION = Pattern.compile("(?i)until end of turn|until your next turn|this turn");
    private static final Pattern NOT_STATIC = Pattern.compile("(?i)^(?:when|at )|[:•—]");

    /** The paragraphs in which a wording has its meaning. */
    enum Scope {
        ANY,
        /** Of an instant or sorcery. */
        SPELL,
        /** One that says how long it lasts. */
        TEMPORARY,
        /** A permanent's that is neither triggered nor activated. */
        STATIC;

        boolean has(String text, boolean spell) {
            return switch (this) {
                case ANY -> true;
                case SPELL -> spell;
                case TEMPORARY -> DURATION.matcher(text).find();
                case STATIC -> !spell && !NOT_STATIC.matcher(text).find();
            };
        }
    }

    record Rewrite(Scope scope, Pattern pattern, String replacement) {
        String apply(String text, boolean spell) {
            Matcher found = pattern.matcher(text);
            return found.find() && scope.has(text, spell)
                    ? LOWERED.matcher(found.replaceAll(replacement))
                            .replaceAll(letter -> letter.group(1).toLowerCase(Locale.ROOT))
                    : text;
        }
    }

    static Rewrites load(String resource) {
        List<Rewrite> all = new ArrayList<>();
        Map<String, String> parts = new HashMap<>();
        UnaryOperator<String> expanded = pattern -> PART.matcher(pattern)
                .replaceAll(part -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(part.group()))));
        Scope scope = Scope.ANY;
        for (String line : lines(resource)) {
            String[] sides = line.split(" => ?| = ", 2);
            if (sides.length == 1) {
                scope = Scope.valueOf(StringUtils.strip(line, "[]").toUpperCase(Locale.ROOT));
            } else if (line.contains(" =>")) {
                all.add(new Rewrite(
                        scope,
                        Pattern.compile(expanded.apply(sides[0]), Pattern.CASE_INSENSITIVE),
                        sides[1].replace('␣', ' ').replace('⏎', '\n')));
            } else {
                parts.put(sides[0], expanded.apply(sides[1]));
            }
        }
        return new Rewrites(List.copyOf(all));
    }

    private static List<String> lines(String resource) {
        try (InputStream in = Rewrites.class.getResourceAsStream(resource)) {
            return IOUtils.readLines(in, StandardCharsets.UTF_8).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text after each in turn. */
    String apply(String text, boolean spell) {
        String changed = text;
        for (Rewrite rewrite : all) {
            changed = rewrite.apply(changed, spell);
        }
        return changed;
    }
}
