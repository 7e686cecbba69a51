package io.github.manarete.internal.files.yaml;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends the quotes on one line of a suite. */
final class Quotes {
    /** Longer lines were not typed by hand, and are left as they are. */
    private static final int LONGEST_LINE = 2_000;

    private static final String SYMBOL = "\\{[A-Z0-9/]{1,5}}";
    private static final String TEXT_KEY = "(?:suite|name|note|card|face|token|cast|play|activate|tap|give|choose"
            + "|replace|for|at|with|target|attached-to|ability|ability-of|mana|pool|could-produce|mana_cost|oracle_text"
            + "|cost|text|rules_text)";

    private static final Pattern QUOTED = Pattern.compile("(^\\s*+|[-:]\\s++|[\\[{,]\\s*+)"
            + "(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^']++|'')*+'|(?:[“„](.*?)[”“]|‘(.*?)’)(?=\\s*+(?:[,\\]}:#]|$)))");
    private static final Pattern BLOCK_VALUE = Pattern.compile(
            "^(\\s*+(?:- +)?" + TEXT_KEY + ": ++)((?:" + SYMBOL + "|[^\"'\\[{|>&*]).*?)(\\s+#.*|\\s*)$");
    private static final Pattern FLOW_VALUE =
            Pattern.compile("([{,] *+" + TEXT_KEY + ": ++)(?!')((?:" + SYMBOL + "|[^\\[\\]{},\"]++)++)(?=[,}])");
    private static final Pattern COUNTED_NAME =
            Pattern.compile("(^\\s*+|[{,] *+)(\\p{Lu}[^:\\[\\]{},\"]*+: [^:\\[\\]{},\"]++)(: \\d)");

    private Quotes() {}

    /** Replaces curly quotes that surround a whole key or value, as a word processor leaves them, by straight ones. */
    static String straighten(String line) {
        if (line.length() > LONGEST_LINE || line.chars().noneMatch(c -> c == '“' || c == '‘' || c == '„')) {
            return line;
        }
        return QUOTED.matcher(line).replaceAll(match -> {
            String text = match.group(2) == null ? match.group(3) : match.group(2);
            return Matcher.quoteReplacement(text == null ? match.group() : match.group(1) + quoted(text));
        });
    }

    /** Puts quotes around text that YAML refuses for its colon or its mana symbols. */
    static String supply(String line) {
        if (line.length() > LONGEST_LINE) {
            return line;
        }
        String mended = line;
        for (Pattern pattern : List.of(BLOCK_VALUE, FLOW_VALUE, COUNTED_NAME)) {
            mended = pattern.matcher(line).replaceAll(match -> {
                String text = match.group(2).strip();
                String after = match.groupCount() > 2 ? match.group(3) : "";
                boolean trap = text.contains(": ") || text.endsWith(":") || text.contains("{");
                return Matcher.quoteReplacement(trap ? match.group(1) + quoted(text) + after : match.group());
            });
            if (!mended.equals(line)) {
                break;
            }
        }
        return mended;
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
