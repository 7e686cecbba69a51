package io.github.manarete.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InputExceptionTest {
    @Test
    void saysAsMuchOfThePlaceAsIsKnown() {
        assertThat(new InputException("a.drl", 3, 7, "wrong", "Mend it.")).hasMessage("a.drl:3:7: wrong\nMend it.");
        assertThat(new InputException("a.drl", 3, "wrong", "")).hasMessage("a.drl:3: wrong");
        assertThat(new InputException("a.drl", "wrong", "")).hasMessage("a.drl: wrong");
        assertThat(new InputException("", 3, "wrong", "")).hasMessage("line 3: wrong");
        assertThat(new InputException("", "wrong", "")).hasMessage("wrong");
    }
}
