package io.github.manarete.internal.model.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The names of the keyword abilities of rule 702, whether or not a rule base defines them. */
public final class KeywordNames {
    /** In lower case. */
    public static final Set<String> ALL = read();

    private KeywordNames() {}

    private static Set<String> read() {
        try (InputStream in = requireNonNull(KeywordNames.class.getResourceAsStream("keywords.txt"))) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split(",", -1))
                    .map(word -> word.strip().toLowerCase(Locale.ROOT))
                    .collect(Collectors.toUnmodifiableSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
