package io.github.manarete.internal.drools.rulebase;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibrariesTest {
    @ParameterizedTest
    @CsvSource({"2.17.3, 2.18", "2.9.10, 2.18", "9.44.0.Final, 10.0"})
    void anOlderVersionIsRefusedWithTheOneThatIsNeeded(String found, String least) {
        assertThatThrownBy(() -> Libraries.require("it", found, least))
                .hasMessageContainingAll("needs it " + least + " or later", found);
    }

    @ParameterizedTest
    @CsvSource({"2.18.0, 2.18", "2.100.0, 2.18", "10.1.0, 10.0", "999-SNAPSHOT, 10.0"})
    void anyOtherIsTaken(String found, String least) {
        assertThatCode(() -> Libraries.require("it", found, least)).doesNotThrowAnyException();
    }
}
