package io.github.manarete.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.suite.names.GameWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every rule number that the project cites is in the Comprehensive Rules. */
class RuleNumbersTest {
    private static final Pattern NUMBER = Pattern.compile("\\b\\d{3}\\.[1-9]\\d*[a-z]{0,2}\\b");
    private static final Pattern HEADING = Pattern.compile("(?m)^(\\d{3}(?:\\.\\d+[a-z]{0,2})?)\\.? ");

    private static Set<String> known() {
        return HEADING.matcher(TextFiles.read(Shared.path("data/comprehensive-rules.txt")))
                .results()
                .map(heading -> heading.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void thoseThatSuitesMayCiteAreExactlyThese() {
        assertThat(GameWords.RULE_NUMBERS).hasSameElementsAs(known());
    }

    @Test
    void thoseOfRulesExist() {
        assertThat(RuleBase.builtIn().rules().stream()
                        .flatMap(rule -> rule.cr().stream())
                        .distinct()
                        .filter(Predicate.not(known()::contains)))
                .isEmpty();
    }

    @Test
    void thoseInSuitesAndCodeExist() throws IOException {
        Set<String> known = known();
        List<String> unknown = new ArrayList<>();
        for (String folder : List.of("seeds", "rules", "src/test/suites", "src/test/real-cards", "src/main/java")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                files.filter(file -> file.toString().matches(".*\\.(yaml|drl|java|tsv)"))
                        .forEach(file -> NUMBER.matcher(TextFiles.read(file))
                                .results()
                                .map(MatchResult::group)
                                .filter(Predicate.not(known::contains))
                                .forEach(number -> unknown.add(file + ": " + number)));
            }
        }
        assertThat(unknown).isEmpty();
    }
}
