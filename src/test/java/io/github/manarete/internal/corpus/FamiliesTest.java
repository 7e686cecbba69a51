package io.github.manarete.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No card of the families is left out. */
class FamiliesTest {
    @Test
    void everyCardIsPlayable() throws IOException {
        Catalogue catalogue = Shared.runners().rulebook().catalogue();

        assertThat(Families.cards(family -> true)).isNotEmpty().allSatisfy(card -> assertThat(catalogue.find(card))
                .isPresent());
    }

    @Test
    void everyCardHasAScenarioNamedAfterIt() throws IOException {
        List<String> cards = Families.cards(family -> true);
        try (Stream<Path> files = Files.list(Path.of("src/test/real-cards/families"))) {
            List<String> names = files.flatMap(file -> SuiteReader.read(file).scenarios().stream())
                    .map(Suite.Item::name)
                    .toList();

            assertThat(cards)
                    .filteredOn(card -> names.stream().noneMatch(name -> name.startsWith(card + " ")))
                    .isEmpty();
        }
    }
}
