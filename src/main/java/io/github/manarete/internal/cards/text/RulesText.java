package io.github.manarete.internal.cards.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a face's Oracle text into the paragraphs that the grammar reads. */
public final class RulesText {
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern REMINDER = Pattern.compile(" ?\\([^()]*+\\)");
    private static final Pattern CONTINUATION = Pattern.compile("•.*|\\+ \\{.*|\\d+/\\d+");
    private static final Pattern RESULT = Pattern.compile("\\d+(?:[—–-]\\d+|\\+)? \\| .*");

    private static final Pattern LABEL = Pattern.compile("(?<=^|— |\\| |• )([^—•|]{1,60}?) — ");

    /** Ability words (207.2c) and flavor words (207.2d). One that is not listed could be a new keyword. */
    private static final Set<String> WITHOUT_MEANING = labels();

    private RulesText() {}

    /** One paragraph an ability: modes and the rows of a table go with what introduces them. */
    public static List<String> paragraphs(String oracleText) {
        return paragraphs(oracleText, Set.of());
    }

    /** The same, where there are these ability words too, in lower case. */
    public static List<String> paragraphs(String oracleText, Set<String> abilityWords) {
        List<String> paragraphs = new ArrayList<>();
        for (String printed : LINE_BREAK.split(oracleText)) {
            String line = unlabelled(plain(printed), abilityWords);
            boolean row = !paragraphs.isEmpty()
                    && RESULT.matcher(line).matches()
                    && paragraphs
                            .get(paragraphs.size() - 1)
                            .toLowerCase(Locale.ROOT)
                            .contains("roll ");
            if (row || (!paragraphs.isEmpty() && CONTINUATION.matcher(line).matches())) {
                paragraphs.add(paragraphs.remove(paragraphs.size() - 1)
                        + (row ? " ¦ " + line.replaceFirst("(?<=^\\d{1,3})[–-]", "—") : " " + line).replace('|', '¦'));
            } else if (!line.isEmpty()) {
                paragraphs.add(line.replace('|', '¦'));
            }
        }
        return paragraphs;
    }

    private static String unlabelled(String line, Set<String> abilityWords) {
        // No label ends after the last dash, and the pattern is slow.
        int end = line.lastIndexOf(" — ") + " — ".length();
        if (end < " — ".length()) {
            return line;
        }
        return LABEL.matcher(line.substring(0, end))
                        .replaceAll(label -> WITHOUT_MEANING.contains(
                                                label.group(1).toLowerCase(Locale.ROOT))
                                        || abilityWords.contains(label.group(1).toLowerCase(Locale.ROOT))
                                ? ""
                                : Matcher.quoteReplacement(label.group()))
                + line.substring(end);
    }

    /** Without reminder text (207.2a), and with one form of each mark. */
    private static String plain(String line) {
        String plain = (line.contains("(") ? REMINDER.matcher(line).replaceAll("") : line)
                // Some card data closes this symbol twice. No cost is printed as {1}{0}, so it can only be {10}.
                .replace("{1}0}", "{10}")
                .replace('−', '-')
                .replace('’', '\'')
                .replace('‘', '\'')
                .replace('“', '"')
                .replace('”', '"')
                .replace('\u00a0', ' ');
        return (plain.contains("  ") ? plain.replaceAll(" {2,}", " ") : plain).strip();
    }

    private static Set<String> labels() {
        try (InputStream in = RulesText.class.getResourceAsStream("labels.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .collect(Collectors.toUnmodifiableSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
