package io.github.manarete.internal.host.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.internal.model.state.State;
import org.junit.jupiter.api.Test;

class EventWordingTest {
    private static final GameObject BEAR = GameObject.of(
            7,
            new Card(7, CardDefinition.of(Characteristics.NONE.withName("Bear")), 1, Card.Kind.CARD, false),
            Zone.BATTLEFIELD);

    private final EventWording wording = new EventWording(
            new Moment(State.EMPTY.with(Player.of(1, "alice", 20)).with(BEAR)));

    record SingsLoudly(int player, GameObject object, int verses, boolean inTune, boolean encore) implements Event {}

    @Test
    void tellsAnEventThatHasNoSentenceByItsComponents() {
        assertThat(wording.of(new SingsLoudly(1, BEAR, 3, true, false)))
                .isEqualTo("sings loudly (player alice, object Bear, verses 3, in tune)");
    }

    @Test
    void fillsNamesAndPlurals() {
        assertThat(wording.of(new RemoveCounters(BEAR, "time", 1))).isEqualTo("Bear loses 1 time counter");
        assertThat(wording.of(new RemoveCounters(BEAR, "time", 2))).isEqualTo("Bear loses 2 time counters");
        assertThat(wording.of(new Discard(BEAR))).isEqualTo("alice discards Bear");
    }
}
