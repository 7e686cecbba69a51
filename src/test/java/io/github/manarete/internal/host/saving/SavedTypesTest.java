package io.github.manarete.internal.host.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedTypesTest {
    @SavedAs("old.Place.Before")
    record Renamed(int id, List<Part> parts) implements Fact, Behavior {}

    @SavedAs("old.Place.Before")
    record Namesake() implements Event {}

    record Part() {}

    record NeverSaved() {}

    @Test
    void aTypeGoesByItsGivenNameWhateverItsClassIsCalled() {
        assertThat(SavedTypes.index(List.of(Renamed.class))).containsOnlyKeys("old.Place.Before");
        assertThat(new Renamed(1, List.of()).kind()).isEqualTo("Before");
        assertThat(new Namesake().kind()).isEqualTo("Before");
    }

    @Test
    void theBuildSaysWhatToWriteOnATypeThatAGameCanHold() {
        List<Class<?>> saved = SavedTypes.among(List.of(Renamed.class, Part.class, NeverSaved.class));

        assertThat(saved).containsExactlyInAnyOrder(Renamed.class, Part.class);
        assertThatThrownBy(() -> SavedTypes.index(saved))
                .hasMessageContaining("$Part needs @SavedAs(\"saving.SavedTypesTest.Part\")");
    }

    @Test
    void theBuildRefusesOneNameForTwoTypes() {
        assertThatThrownBy(() -> SavedTypes.index(List.of(Renamed.class, Namesake.class)))
                .hasMessageContainingAll("Renamed", "Namesake", "both saved as old.Place.Before");
    }

    @Test
    void aFileCanNameNothingThatAGameCannotHold() {
        assertThat(TypeNames.find("fact.Player")).isPresent();
        assertThat(TypeNames.find("saving.Decoder.Shared")).isEmpty();
        assertThat(TypeNames.hasName(Renamed.class)).isFalse();
    }
}
