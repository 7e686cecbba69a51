package io.github.manarete.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteFiles;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The two ways to a card agree: the suites pass when built-in cards are compiled from their text instead. */
class BuiltInCardsCompiledTest {
    private static final Pattern DEFINED = Pattern.compile("define\\(card\\(\"([^\"]+)\"");

    private static boolean definesAReadableCard(RuleInfo rule) {
        Catalogue catalogue = Shared.rulebook().catalogue();
        Matcher name = DEFINED.matcher(rule.source());
        return name.find()
                && catalogue
                        .data()
                        .find(name.group(1))
                        .map(catalogue.compiler()::read)
                        .filter(Reading::playable)
                        .isPresent();
    }

    @Test
    void theirSuitesPassWithTheirDrlSwitchedOff() {
        Set<String> files = RuleBase.builtIn().rules().stream()
                .filter(BuiltInCardsCompiledTest::definesAReadableCard)
                .map(RuleInfo::file)
                .collect(Collectors.toSet());
        Rulebook compiled = new Rulebook(
                RuleBase.builtIn().withoutFiles(files),
                Shared.rulebook().catalogue().data());

        assertThat(files).hasSizeGreaterThan(60);
        assertThat(compiled.catalogue().defined("Gandalf the White")).isEmpty();
        assertThat(Stream.of("seeds", "src/test/suites/cards")
                        .flatMap(folder -> SuiteFiles.under(Path.of(folder)).stream())
                        .map(SuiteReader::read)
                        .flatMap(suite -> {
                            SuiteRunner runner = new SuiteRunner(
                                    suite,
                                    suite.rules().isEmpty()
                                            ? compiled
                                            : compiled.with(suite.rules().stream()
                                                    .map(Suite.RulesPath::path)
                                                    .toList()));
                            return suite.scenarios().stream().map(runner::run);
                        })
                        .filter(result -> result.outcome() != Outcome.PASSED)
                        .map(result -> result.name() + ": " + result.message()))
                .isEmpty();
    }
}
