package io.github.manarete.internal.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.suite.reading.SuiteFiles;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {
    private static final Pattern LISTING = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
    private static final Pattern FILE_NAME = Pattern.compile("(?://|#) ([\\w-]+\\.(?:drl|yaml))\n");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");

    /** A row whose last cell is empty, or a heading with no text under it. */
    private static final Pattern UNEXPLAINED = Pattern.compile("(?m)^\\|.*\\| +\\|$|^#+ .*\n\n$");

    private static List<String> listings(String page, String... languages) {
        return LISTING.matcher(TextFiles.read(Path.of(page)))
                .results()
                .filter(found -> List.of(languages).contains(found.group(1)))
                .map(found -> found.group(2))
                .toList();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    @Test
    void theReferenceIsWhatTheJavadocSays() throws IOException {
        for (Map.Entry<String, String> page : Reference.pages().entrySet()) {
            Path file = Reference.FOLDER.resolve(page.getKey());
            if (Boolean.getBoolean("manarete.rewrite")) {
                AtomicFiles.write(file, page.getValue());
            }
            assertThat(TextFiles.read(file).equals(page.getValue()))
                    .as("%s is up to date; see the README beside it", file)
                    .isTrue();
        }
    }

    @Test
    void everyEntryOfTheReferenceHasAMeaning() throws IOException {
        assertThat(Reference.pages().values().stream()
                        .flatMap(page -> UNEXPLAINED.matcher(page).results())
                        .map(MatchResult::group))
                .as("entries that need Javadoc, or a @param in their record's")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"docs/tutorial.md, 5", "README.md, 1", "docs/reference/guide.md, 2", "docs/house-rules.md, 1"})
    void theCardsAndSuitesOnAPagePass(String page, int scenarios, @TempDir Path folder) throws IOException {
        for (String listing : listings(page, "drl", "yaml")) {
            Files.writeString(
                    folder.resolve(FILE_NAME
                            .matcher(listing)
                            .results()
                            .findFirst()
                            .orElseThrow()
                            .group(1)),
                    listing);
        }
        Runners runners = new Runners(Runners.Settings.DEFAULT);

        assertThat(SuiteFiles.under(folder).stream().map(SuiteReader::read).flatMap(suite -> suite.scenarios().stream()
                        .map(runners.of(suite)::run)))
                .hasSize(scenarios)
                .extracting(ScenarioResult::message)
                .containsOnly("");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/embedding.md", "docs/kie.md", "README.md"})
    void theJavaOnAPageIsWhatTheHostProjectsRun(String page) throws IOException {
        String hosts = files("src/it", ".java").stream()
                .map(TextFiles::read)
                .collect(Collectors.joining())
                .replaceAll("\\s", "");

        assertThat(listings(page, "java")).isNotEmpty().allMatch(code -> hosts.contains(code.replaceAll("\\s", "")));
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        assertThat(Stream.concat(
                                files("docs", ".md").stream(),
                                Stream.of(Path.of("README.md"), Path.of("CONTRIBUTING.md")))
                        .flatMap(page -> LINK.matcher(TextFiles.read(page))
                                .results()
                                .map(link -> page.resolveSibling(link.group(1))))
                        .filter(Predicate.not(Files::exists)))
                .isEmpty();
    }
}
