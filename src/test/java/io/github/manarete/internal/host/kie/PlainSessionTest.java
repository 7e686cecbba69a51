package io.github.manarete.internal.host.kie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.Game;
import io.github.manarete.Tables;
import io.github.manarete.effect.CardBuilder;
import io.github.manarete.effect.TriggeredKeywords;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.Destroy;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;
import org.kie.api.runtime.rule.FactHandle;

/** What the host project in {@code src/it/plain-kie} does not show. */
class PlainSessionTest {
    private KieSession session = KieServices.get().getKieClasspathContainer().newKieSession("manarete");
    private int nextId = 10;

    @BeforeEach
    void seat() {
        session.insert(Player.of(1, "Ann", 20));
        session.insert(Player.of(2, "Ben", 20));
        session.fireAllRules();
    }

    @AfterEach
    void dispose() {
        session.dispose();
    }

    private <T> List<T> column(Class<T> type, String name, String query, Object... arguments) {
        List<T> values = new ArrayList<>();
        session.getQueryResults(query, arguments).forEach(row -> values.add(type.cast(row.get(name))));
        return values;
    }

    private GameObject put(String name, Zone zone) {
        int id = nextId++;
        GameObject object = GameObject.of(
                id,
                new Card(id, column(CardDefinition.class, "$card", "card", name).get(0), 1, Card.Kind.CARD, false),
                zone);
        session.insert(object);
        return object;
    }

    private List<Event> propose(Event... events) {
        Stream.of(events).forEach(session::insert);
        session.fireAllRules();
        return column(Event.class, "$event", "outcome");
    }

    private <T> List<T> facts(Class<T> type) {
        return session.getObjects(type::isInstance).stream().map(type::cast).toList();
    }

    @Test
    void aCardThatTheHostBuildsHasWhatItsKeywordsStandFor() {
        CardDefinition wolf = CardBuilder.card("Wolf", "{G}", "Creature - Wolf")
                .size(1, 1)
                .line(TriggeredKeywords.undying())
                .build();
        GameObject object = GameObject.of(9, new Card(9, wolf, 1, Card.Kind.CARD, false), Zone.BATTLEFIELD);
        FactHandle handle = session.insert(object);
        session.fireAllRules();
        assertThat(((GameObject) session.getObject(handle)).abilities())
                .extracting(ability -> ability.behavior().watches())
                .containsExactly("Leaves");

        propose(new Sacrifice(object));
        assertThat(column(Integer.class, "$times", "triggers")).containsExactly(1);
    }

    @Test
    void theHostsUpdatesAndDeletionsCountAndItsHandlesStayValid() {
        GameObject warden = put("Soul Warden", Zone.BATTLEFIELD);
        FactHandle ann = session.getFactHandle(facts(Player.class).stream()
                .filter(player -> player.id() == 1)
                .findFirst()
                .orElseThrow());
        session.update(ann, Player.of(1, "Ann", 5));
        propose(new GainLife(1, 2));
        assertThat(((Player) session.getObject(ann)).life()).isEqualTo(7);

        propose(ZoneChange.of(put("Grizzly Bears", Zone.HAND), Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT));
        assertThat(column(Integer.class, "$times", "triggers")).containsExactly(1);
        session.delete(session.getFactHandle(warden));
        propose(ZoneChange.of(put("Gray Ogre", Zone.HAND), Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT));
        assertThat(column(Integer.class, "$times", "triggers")).isEmpty();
        assertThat(facts(Status.class)).extracting(Status::id).hasSize(2).doesNotContain(warden.id());
    }

    @Test
    void aSecondFactWithTheSameIdTakesThePlaceOfTheFirst() {
        session.insert(Player.of(2, "Ben", 3));
        session.fireAllRules();
        assertThat(facts(Player.class)).extracting(Player::life).containsExactlyInAnyOrder(20, 3);
    }

    @Test
    void eventsInsertedTogetherHappenAtOnce() {
        GameObject artist = put("Blood Artist", Zone.BATTLEFIELD);
        GameObject bears = put("Grizzly Bears", Zone.BATTLEFIELD);
        propose(new Destroy(artist, true), new Destroy(bears, true));
        assertThat(column(Trigger.class, "$trigger", "triggers"))
                .extracting(trigger -> trigger.cause().object().name())
                .containsExactlyInAnyOrder("Blood Artist", "Grizzly Bears");
    }

    @Test
    void anEventSeesItsObjectWithContinuousEffectsApplied() {
        put("Blood Moon", Zone.BATTLEFIELD);
        GameObject pool = put("Reflecting Pool", Zone.BATTLEFIELD);
        assertThat(propose(new Tap(pool)).get(0).object().is("Mountain")).isTrue();
        assertThat(column(Object.class, "$types", "couldProduce", pool.id())).containsExactly(List.of(ManaType.R));
    }

    @Test
    void factsThatMakeNoGameAreNamedAndCanBeMended() {
        GameObject stray =
                GameObject.of(50, new Card(50, Tables.ENGINE.card("Forest"), 9, Card.Kind.CARD, false), Zone.HAND);
        FactHandle handle = session.insert(stray);
        assertThatThrownBy(session::fireAllRules).hasMessageContaining("Forest#50 needs Player facts");
        session.delete(handle);
        assertThat(propose(new GainLife(1, 1))).containsExactly(new GainLife(1, 1));
    }

    /** An event of a host's own. */
    public record Faulty() implements Event {
        @Override
        public int player() {
            throw new IllegalStateException("faulty");
        }

        @Override
        public List<Event> after(Board board) {
            throw new IllegalStateException("faulty");
        }
    }

    private List<String> refusals() {
        return column(Refusal.class, "$refusal", "refusals").stream()
                .map(Refusal::reason)
                .toList();
    }

    @Test
    void anEventAboutWhatDoesNotExistIsRefusedWithItsBatchAndTheSessionGoesOn() {
        GameObject bears = put("Grizzly Bears", Zone.BATTLEFIELD);
        GameObject stray = GameObject.of(
                50, new Card(50, Tables.ENGINE.card("Gray Ogre"), 1, Card.Kind.CARD, false), Zone.BATTLEFIELD);
        Map<Event, String> events = new LinkedHashMap<>();
        events.put(new GainLife(9, 1), "the player with the id 9");
        events.put(new Draw(0), "the player with the id 0");
        events.put(new Draw(bears.id()), "the player with the id " + bears.id());
        events.put(new Damage(bears, Player.of(9, "Zed", 20), 1, false), "the player with the id 9");
        events.put(new Damage(bears, stray, 1, false), "Gray Ogre#50");
        events.put(ZoneChange.of(stray, Zone.GRAVEYARD, ZoneChange.Reason.EFFECT), "Gray Ogre#50");
        events.put(new PutCounters(bears, "+1/+1", 1, 9, true), "the id 9");
        events.put(new Damage(bears, null, 1, false), "a null recipient");

        int life = 20;
        for (Map.Entry<Event, String> bad : events.entrySet()) {
            propose(new GainLife(1, 5), bad.getKey());
            assertThat(refusals())
                    .as("%s", bad.getKey())
                    .singleElement()
                    .asString()
                    .contains(bad.getValue());

            assertThat(propose(new GainLife(1, 1))).containsExactly(new GainLife(1, 1));
            assertThat(refusals()).isEmpty();
            life++;
            assertThat(facts(Player.class)).extracting(Player::life).containsExactlyInAnyOrder(life, 20);
        }
    }

    @Test
    void aSourceThatIsGoneStillDealsDamage() {
        GameObject gone = GameObject.of(
                50, new Card(50, Tables.ENGINE.card("Gray Ogre"), 1, Card.Kind.CARD, false), Zone.BATTLEFIELD);

        propose(new Damage(gone, Player.of(2, "Ben", 20), 2, false));

        assertThat(facts(Player.class)).extracting(Player::life).containsExactlyInAnyOrder(20, 18);
    }

    @Test
    void anEventBeforeAnyPlayerIsRefused() {
        session.dispose();
        session = KieServices.get().getKieClasspathContainer().newKieSession("manarete");

        propose(new GainLife(1, 1));

        assertThat(refusals()).containsExactly("an event needs a game: insert its Player facts too");
        seat();
        assertThat(propose(new GainLife(1, 1))).containsExactly(new GainLife(1, 1));
    }

    @Test
    void theSessionGoesOnAfterAnEventThatFails() {
        assertThatThrownBy(() -> propose(new Faulty())).hasStackTraceContaining("faulty");

        assertThat(propose(new GainLife(1, 1))).containsExactly(new GainLife(1, 1));
    }

    @Test
    void anAnswerWithNoQuestionIsRefused() {
        session.insert(Action.PASS);
        session.fireAllRules();
        assertThat(column(Refusal.class, "$refusal", "refusals"))
                .extracting(Refusal::reason)
                .containsExactly("nothing is being asked");
    }

    @Test
    void aPositionStartsAWholeGameThatGoesAsThroughTheApi() {
        Position position = Position.fromDecks(TestDecks.gruul(2), 1, 5);
        session.insert(position);
        try (Game game = Tables.ENGINE.start(position)) {
            for (int count = 0; count < 300; count++) {
                session.fireAllRules();
                assertThat(column(Question.class, "$question", "question"))
                        .containsExactly(game.question().orElseThrow());
                Answer answer = game.legalAnswers().random(count);
                game.answer(answer);
                session.insert(answer);
            }
            session.fireAllRules();
            assertThat(facts(GameObject.class))
                    .containsExactlyInAnyOrderElementsOf(game.board().all(GameObject.class));
        }
    }

    @Test
    void aPooledSessionStartsAfresh() {
        KieSessionsPool pool = session.getKieBase().newKieSessionsPool(1);
        for (int use = 0; use < 2; use++) {
            session.dispose();
            session = pool.newKieSession();
            seat();
            propose(new LoseLife(2, 3));
            assertThat(facts(Player.class)).extracting(Player::life).containsExactlyInAnyOrder(20, 17);
        }
    }
}
