package io.github.manarete.internal.cli;

import io.github.manarete.internal.drools.rulebase.Precompiled;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.host.saving.SavedTypes;
import java.io.IOException;
import java.nio.file.Path;
import org.slf4j.helpers.NOP_FallbackServiceProvider;

/**
 * The build step that compiles the built-in rules and indexes the types of saved games. Its arguments are the rules
 * folder and the classes folder.
 */
public final class PrecompileRules {
    private PrecompileRules() {}

    public static void main(String[] arguments) throws IOException {
        // Left to itself, Logback would print all the Java that Drools generates.
        System.setProperty("slf4j.provider", NOP_FallbackServiceProvider.class.getName());
        System.setProperty("slf4j.internal.verbosity", "WARN");
        try {
            SavedTypes.writeIndex(Path.of(arguments[1]));
            Precompiled.write(Path.of(arguments[0]), Path.of(arguments[1]));
        } catch (InputException e) {
            System.err.println(e.getMessage());
            for (Throwable other : e.getSuppressed()) {
                System.err.println(other.getMessage());
            }
            System.exit(1);
        }
    }
}
