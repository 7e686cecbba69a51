package io.github.manarete.internal.files.yaml;

import java.util.regex.Pattern;

/** Undoes what web pages, chats and editors do to a suite's white space. No line changes its number. */
final class Pasted {
    private static final Pattern FENCE = Pattern.compile("^```\\w* *$", Pattern.MULTILINE);
    private static final Pattern SPACE_INDENT = Pattern.compile("^\\t*+ ++[^\\s#]", Pattern.MULTILINE);
    private static final Pattern TAB_INDENT = Pattern.compile("^\\t+", Pattern.MULTILINE);

    private Pasted() {}

    static String tidy(String text) {
        String tidy = text.replace('\u00a0', ' ');
        if (tidy.contains("```")) {
            tidy = FENCE.matcher(tidy).replaceAll("");
        }
        // Among spaces, a tab could stand for any number of them.
        if (tidy.contains("\t") && !SPACE_INDENT.matcher(tidy).find()) {
            tidy = TAB_INDENT.matcher(tidy).replaceAll(tabs -> "  "
                    .repeat(tabs.group().length()));
        }
        return tidy;
    }
}
