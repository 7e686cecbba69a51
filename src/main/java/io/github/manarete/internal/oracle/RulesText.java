package io.github.manarete.internal.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns a face's Oracle text into the paragraphs that the grammar reads. */
final class RulesText {
    private static final Pattern REMINDER = Pattern.compile(" ?\\([^()]*+\\)");
    private static final Pattern CONTINUATION = Pattern.compile("•.*|\\+ \\{.*|\\d+/\\d+");
    private static final Pattern RESULT = Pattern.compile("\\d+(?:[—–-]\\d+|\\+)? \\| .*");

    /** Rule 207.2c. */
    private static final Pattern ABILITY_WORD =
            Pattern.compile("(?i)(?<=^|— |\\| )(?:" + """
        adamant|addendum|alliance|battalion|bloodrush|celebration|channel|chroma|cohort|constellation|
        converge|council's dilemma|coven|delirium|descend 4|descend 8|disappear|domain|eerie|eminence|enrage|
        fateful hour|fathomless descent|ferocious|flurry|formidable|grandeur|hellbent|heroic|imprint|
        infusion|inspired|join forces|kinship|landfall|lieutenant|magecraft|metalcraft|morbid|opus|
        pack tactics|paradox|parley|radiance|raid|rally|renew|repartee|revolt|secret council|spell mastery|
        strive|survival|sweep|tempting offer|threshold|undergrowth|valiant|vivid|void|will of the council""".replace("\n", "") + ") — ");

    private RulesText() {}

    /** One paragraph an ability: modes and the rows of a table go with what introduces them. */
    static List<String> paragraphs(String oracleText) {
        List<String> paragraphs = new ArrayList<>();
        for (String printed : oracleText.split("\\R")) {
            String line = ABILITY_WORD.matcher(plain(printed)).replaceAll("");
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

    /** Without reminder text (207.2a), and with one form of each mark. */
    private static String plain(String line) {
        return REMINDER.matcher(line)
                .replaceAll("")
                .replace('−', '-')
                .replace('’', '\'')
                .replace('‘', '\'')
                .replace('“', '"')
                .replace('”', '"')
                .replace('\u00a0', ' ')
                .replaceAll(" {2,}", " ")
                .strip();
    }
}
