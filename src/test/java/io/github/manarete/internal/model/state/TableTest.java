package io.github.manarete.internal.model.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A table does what a sorted map does, as it grows to three levels and shrinks to nothing. */
class TableTest {
    private static final int IDS = 12_000;

    private final Random random = new Random(1);
    private final Map<Integer, Fact> expected = new TreeMap<>();
    private final Map<Integer, Fact> followed = new TreeMap<>();
    private Table<Attachment> table = Table.empty(Attachment.class);
    private Table<Attachment> checked = table;

    @Test
    void agreesWithASortedMap() {
        for (int step = 0; step < IDS; step++) {
            Attachment fact = new Attachment(random.nextInt(IDS), step);
            expected.put(fact.id(), fact);
            table = table.with(fact);
            checkNowAndThen(step);
        }
        table = Table.of(Attachment.class, List.copyOf(table));
        check();
        for (int step = 0; step < IDS; step++) {
            int id = step * 7 % IDS;
            expected.remove(id);
            table = table.without(id);
            checkNowAndThen(step);
        }
        check();
        assertThat(table).isEmpty();
    }

    @Test
    void theIndexFindsWhatAScanDoes() {
        Table<GameObject> objects = Table.empty(GameObject.class);
        for (int step = 0; step < 1_000; step++) {
            int id = random.nextInt(IDS);
            Characteristics face = Characteristics.NONE.withTypeLine(TypeLine.of(step % 70 == 0 ? "Land" : "Creature"));
            Card card = new Card(id, CardDefinition.of(face), 1, Card.Kind.CARD, false);
            objects = objects.with(GameObject.of(id, card, step % 3 == 0 ? Zone.HAND : Zone.BATTLEFIELD));
            if (step % 35 == 0) {
                assertThat(ObjectIndex.find(objects, CardType.LAND, Zone.BATTLEFIELD))
                        .isEqualTo(objects.stream()
                                .filter(object -> object.land() && object.permanent())
                                .toList());
            }
        }
    }

    private void checkNowAndThen(int step) {
        if (step % 600 < 2) {
            check();
        }
    }

    private void check() {
        table.compare(checked, new State.Changes() {
            @Override
            public void added(Fact fact) {
                assertThat(followed.put(fact.id(), fact) == null).isTrue();
            }

            @Override
            public void replaced(Fact old, Fact fact) {
                assertThat(old).isNotSameAs(fact).isSameAs(followed.put(fact.id(), fact));
            }

            @Override
            public void removed(Fact fact) {
                assertThat(followed.remove(fact.id(), fact)).isTrue();
            }
        });
        checked = table;
        List<Fact> rows = List.copyOf(expected.values());
        assertThat(followed).isEqualTo(expected);
        assertThat(table.stream().toList()).isEqualTo(rows);
        for (int place = 0; place < rows.size(); place += 31) {
            assertThat(table.get(place)).isSameAs(rows.get(place));
            assertThat(table.find(place)).isSameAs(expected.get(place));
        }
    }
}
