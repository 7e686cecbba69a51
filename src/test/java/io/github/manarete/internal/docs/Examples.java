package io.github.manarete.internal.docs;

import io.github.manarete.internal.files.TextFiles;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The example of each family of the vocabulary: a rule that is named after it, under the card's text as comments. */
final class Examples {
    static final Path FILE = Reference.FOLDER.resolve("examples.drl");

    private static final Pattern EXAMPLE =
            Pattern.compile("(?m)((?:^// .*\n)*)rule \"(\\w+)\".*\nwhen Cards\\(\\)\nthen\n((?s:.*?))^end$");

    /** @param text empty if no card text compiles to it */
    record Example(String text, String code) {}

    private Examples() {}

    static Map<String, Example> byFamily() {
        return EXAMPLE.matcher(TextFiles.read(FILE))
                .results()
                .collect(Collectors.toMap(
                        found -> found.group(2),
                        found -> new Example(
                                found.group(1).replaceAll("(?m)^// ", "").strip(),
                                found.group(3).stripTrailing().stripIndent())));
    }
}
