package io.github.manarete.internal.rulebase;

import io.github.manarete.internal.text.InputException;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.ParserError;

/** Words the mistakes that stop a file from being parsed. */
final class SyntaxErrors {
    private SyntaxErrors() {}

    static void checkCharacters(DrlFile file) {}

    static InputException explain(DrlFile file, DroolsError error) {
        int offset = error instanceof ParserError at ? file.offsetOf(at.getRow(), at.getCol()) : 0;
        return file.error(offset, error.getMessage(), "Check the syntax here and just before.");
    }

    static InputException unreadable(DrlFile file, Exception cause) {
        return new InputException(file.name(), 0, 0, "this is not DRL", "Check the syntax.", cause);
    }
}
