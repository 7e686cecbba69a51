package io.github.manarete.internal.drools.rulebase;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.cfg.PackageVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Properties;
import java.util.regex.Pattern;

/** A host's build may put in older libraries than ours. These name the version needed, before a method is missed. */
public final class Libraries {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private Libraries() {}

    /** @throws IllegalStateException if it is too old */
    public static void requireJackson() {
        require("jackson-core", new JsonFactory().version().toString(), "2.18");
        require("jackson-databind", PackageVersion.VERSION.toString(), "2.18");
    }

    static void requireDrools() {
        // Drools.getFullVersion() goes by the manifest, which in a fat jar is the host's.
        try (InputStream in = Libraries.class.getResourceAsStream("/drools.versions.properties")) {
            if (in != null) {
                Properties versions = new Properties();
                versions.load(in);
                require("Drools", versions.getProperty("drools.version"), "10.0");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void require(String library, String found, String least) {
        if (Arrays.compare(numbers(found), numbers(least)) < 0) {
            throw new IllegalStateException("Manarete needs " + library + " " + least
                    + " or later, and the class path has " + found + ".\nRaise that version in your build.");
        }
    }

    private static int[] numbers(String version) {
        return NUMBER.matcher(version)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }
}
