package io.github.manarete.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, MANARETE_HOME, mine, mine",
        "Linux, MANARETE_HOME, '', me/.local/share/manarete",
        "Linux, XDG_DATA_HOME, data, data/manarete",
        "Mac OS X, XDG_DATA_HOME, data, me/Library/Application Support/manarete",
        "Windows 11, LOCALAPPDATA, local, local/manarete",
        "Windows 11, MANARETE_HOME, mine, mine"
    })
    void isWhereTheUserOrThePlatformSays(String system, String variable, String value, String expected) {
        assertThat(Home.directory(Map.of(variable, value), system, Path.of("me")))
                .isEqualTo(Path.of(expected));
    }
}
