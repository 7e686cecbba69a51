package io.github.manarete.internal.files.yaml;

import io.github.manarete.internal.files.InputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Parses a YAML document, forgiving the missing and curly quotes whose meaning is clear. */
public final class Yaml {
    /** Each mended line costs another parse, so this bounds the characters parsed for one file. */
    private static final long MENDING_BUDGET = 30_000_000;

    /** The parser copies what it has not consumed at each refill, so a small buffer makes a very long word slow. */
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(1 << 17)
            .build();

    private Yaml() {}

    /**
     * The document's root, which is blank if the text has none.
     *
     * @throws InputException if the text is not YAML or is past a limit
     */
    public static Node parse(String file, String text) {
        String[] lines = Pasted.tidy(text).split("\n", -1);
        Arrays.setAll(lines, i -> Quotes.straighten(lines[i]));
        for (long spent = 0; ; spent += text.length()) {
            String mended = String.join("\n", lines);
            try {
                return new TreeBuilder(
                                file, new Parse(SETTINGS).parseString(mended).iterator())
                        .document();
            } catch (MarkedYamlEngineException e) {
                if (spent > MENDING_BUDGET || !(mend(lines, e.getProblemMark()) || mend(lines, e.getContextMark()))) {
                    throw broken(file, e);
                }
            } catch (ReaderException e) {
                throw unprintable(file, mended, e);
            } catch (YamlEngineException | IllegalArgumentException e) {
                throw new InputException(file, 0, 0, "broken YAML: " + e.getMessage(), "Check the syntax.", e);
            }
        }
    }

    private static boolean mend(String[] lines, Optional<Mark> mark) {
        int index = mark.map(Mark::getLine).orElse(lines.length);
        if (index >= lines.length) {
            return false;
        }
        String before = lines[index];
        lines[index] = Quotes.supply(before);
        return !lines[index].equals(before);
    }

    private static InputException broken(String file, MarkedYamlEngineException e) {
        int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0);
        int column = e.getProblemMark().map(mark -> mark.getColumn() + 1).orElse(0);
        int opened = e.getContextMark().map(mark -> mark.getLine() + 1).orElse(line);
        String context = Objects.toString(e.getContext(), "");
        String problem = Objects.toString(e.getProblem(), "");
        String hint;
        if (problem.contains("TAB")) {
            hint = "Indent with spaces: YAML allows no tabs there.";
        } else if (context.contains("flow") || context.contains("quoted")) {
            hint = "Close the bracket, brace or quote that opens on line " + opened
                    + ", and put quotes around text that contains any of : , { } [ ]";
        } else {
            hint = "Check the indentation, begin a title or remark with #, and put quotes around text that contains"
                    + " a colon or begins with a symbol.";
        }
        return new InputException(file, line, column, "broken YAML: " + problem, hint, e);
    }

    private static InputException unprintable(String file, String text, ReaderException e) {
        int at = Math.max(0, text.indexOf(e.getCodePoint()));
        int line = 1 + (int) text.chars().limit(at).filter(c -> c == '\n').count();
        String problem = String.format(Locale.ROOT, "YAML does not allow the character U+%04X", e.getCodePoint());
        return new InputException(file, line, 0, problem, "Delete it.", e);
    }
}
