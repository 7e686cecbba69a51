package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of one DRL file, under the name that errors and {@link RuleInfo#file()} give it. */
record DrlFile(String name, String text, boolean builtIn) {
    static final String BUILT_IN_FOLDER = "rules/";
    static final Pattern WORD = Pattern.compile("(?<![\\w$])[\\p{L}_$][\\p{L}\\d_$]*+");

    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*+package\\s++([\\w.]++)");

    boolean builtInCard() {
        return builtIn && name.startsWith(BUILT_IN_FOLDER + "cards/");
    }

    /** The driver's rules are the only ones in the main group. */
    boolean driver() {
        return builtIn && name.equals(BUILT_IN_FOLDER + "game/driver.drl");
    }

    /** The package that the file names, or the empty string. */
    String namedPackage() {
        Matcher matcher = PACKAGE.matcher(code());
        return matcher.find() ? matcher.group(1) : "";
    }

    /** The text with its comments and the insides of its strings turned to spaces, so that offsets agree. */
    String code() {
        return DrlText.code(text);
    }

    int lineOf(int offset) {
        return (int) text.chars().limit(offset).filter(c -> c == '\n').count() + 1;
    }

    int columnOf(int offset) {
        return offset - text.lastIndexOf('\n', offset - 1);
    }

    /** The offset of a place whose line counts from 1 and whose column counts from 0, as Drools' do. */
    int offsetOf(int line, int column) {
        int start = 0;
        for (int passed = 1; passed < line; passed++) {
            int lineEnd = text.indexOf('\n', start);
            start = lineEnd < 0 ? text.length() : lineEnd + 1;
        }
        return Math.min(start + Math.max(column, 0), text.length());
    }

    InputException error(int offset, String problem, String hint) {
        return new InputException(name, lineOf(offset), columnOf(offset), problem, hint);
    }
}
