package io.github.manarete.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    private static final List<String> NAMES =
            List.of("Forest", "Gaea's Cradle", "Galadriel, Light of Valinor", "Lim-Dûl's Vault", "Aether Vial");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Forset|Forest",
                "FOREST|Forest",
                "Gaea’s cradle|Gaea's Cradle",
                "Galadriel|Galadriel, Light of Valinor",
                "Lim-Dul's Vault|Lim-Dûl's Vault",
                "Æther Vial|Aether Vial"
            })
    void findsWhatWasMeant(String written, String meant) {
        assertThat(Spelling.nearest(written, NAMES)).contains(meant);
    }

    @Test
    void suggestsNothingThatIsFarOff() {
        assertThat(Spelling.nearest("Mountain", NAMES)).isEmpty();
        assertThat(Spelling.nearest("m", List.of("f"))).isEmpty();
        assertThat(Spelling.hint("Mountain", NAMES, "Look it up.")).isEqualTo("Look it up.");
    }

    @Test
    void doesNotDependOnTheOrderOfTheCandidates() {
        assertThat(Spelling.nearest("tap", List.of("top", "tip"))).contains("tip");
        assertThat(Spelling.nearest("tap", List.of("tip", "top"))).contains("tip");
    }
}
