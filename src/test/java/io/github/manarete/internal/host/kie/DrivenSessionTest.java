package io.github.manarete.internal.host.kie;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.ENGINE;
import static io.github.manarete.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.Game;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameSeed;
import io.github.manarete.fact.HostRequest;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AttackAttempt;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.StateBasedCheck;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kie.api.KieServices;
import org.kie.api.command.Command;
import org.kie.api.command.KieCommands;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.ExecutionResults;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionsPool;
import org.kie.api.runtime.rule.QueryResults;

/** Whole games, requests and attempts in a plain KIE session, and the ways in which Drools lets one be fired. */
class DrivenSessionTest {
    private static final Player ANN_AT_20 = Player.of(ANN, "Ann", 20);
    private static final Player BEN_AT_20 = Player.of(BEN, "Ben", 20);

    private KieSession session = ENGINE.newKieSession();
    private int nextId = 10;

    @AfterEach
    void dispose() {
        session.dispose();
    }

    private void fire(Object... facts) {
        Stream.of(facts).forEach(session::insert);
        session.fireAllRules();
    }

    private List<Object> column(String name, String query, Object... arguments) {
        return session.getQueryResults(query, arguments).toList(name);
    }

    private List<String> refusals() {
        return column("$refusal", "refusals").stream().map(Object::toString).toList();
    }

    private Question question() {
        return (Question) column("$question", "question").get(0);
    }

    private <T> List<T> facts(Class<T> type) {
        return session.getObjects(type::isInstance).stream().map(type::cast).toList();
    }

    private Player player(int id) {
        return facts(Player.class).stream()
                .filter(player -> player.id() == id)
                .findFirst()
                .orElseThrow();
    }

    private GameObject put(int owner, String name, Zone zone) {
        int id = nextId++;
        GameObject object = GameObject.of(id, new Card(id, ENGINE.card(name), owner, Card.Kind.CARD, false), zone);
        session.insert(object);
        return object;
    }

    private ZoneChange entering(String name) {
        return ZoneChange.of(put(ANN, name, Zone.HAND), Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT);
    }

    @Test
    void decksStartAGameWhoseQueriesAgreeWithTheGameApi() {
        List<Position.Deck> decks = TestDecks.gruul(2);
        fire(new GameSeed(3), decks.get(0));
        assertThat(refusals()).containsExactly("a game takes at least 2 decks: insert another");
        fire(decks.get(1));

        try (Game game = ENGINE.start(3, decks.get(0), decks.get(1))) {
            for (int count = 0; count < 60; count++) {
                Answer answer = game.legalAnswers().random(count);
                assertThat(column("$answer", "randomAnswer", count)).containsExactly(answer);
                assertThat(column("$answer", "legalActions"))
                        .containsExactlyInAnyOrderElementsOf(game.legalAnswers().actions());
                assertThat(column("$answer", "legalAnswers", 5))
                        .containsExactlyInAnyOrderElementsOf(game.legalAnswers().list(5));
                assertThat(column("$text", "isLegal", answer))
                        .containsExactly(game.prompt().label(answer).text());
                assertThat(column("$text", "prompt"))
                        .containsExactly(game.prompt().text());
                game.answer(answer);
                fire(answer);
            }
            assertThat(column("$digest", "digest")).containsExactly(game.digest());
        }
        assertThat(column("$winner", "gameOver")).isEmpty();
        fire(new Action.Concede(ANN));
        assertThat(column("$winner", "gameOver")).containsExactly(BEN);
        assertThat(column("$answer", "legalActions")).isEmpty();
        fire(Action.PASS);
        assertThat(refusals()).containsExactly("the game is over (104.1)");
    }

    @Test
    void aCastThatCouldNotBeFinishedIsRefusedAtOnce() {
        fire(table().with(ANN, Zone.HAND, "Lightning Bolt")
                .with(ANN, Zone.BATTLEFIELD, "Forest")
                .position());
        List<Object> digest = column("$digest", "digest");
        Action cast = new Action.Cast(Position.cardId(0), 0);

        assertThat(column("$answer", "isLegal", cast)).isEmpty();
        assertThat(column("$answer", "isLegal", Answer.pick(9))).isEmpty();
        fire(cast);

        assertThat(refusals()).isNotEmpty();
        assertThat(question().kind()).isEqualTo(Question.Kind.PRIORITY);
        assertThat(column("$digest", "digest")).isEqualTo(digest);
    }

    @Test
    void aWholeGameTakesUpTheHostsFactsButResolvesOnlyByPassing() {
        fire(table().position(), table().position());
        assertThat(refusals()).singleElement().asString().contains("one game at a time");

        fire(table().position());
        fire(HostRequest.RESOLVE_STACK);
        assertThat(refusals()).singleElement().asString().contains("117.4");

        session.update(session.getFactHandle(player(BEN)), Player.of(BEN, "Ben", 0));
        fire(HostRequest.STATE_BASED_ACTIONS);
        assertThat(column("$winner", "gameOver")).containsExactly(ANN);
    }

    @Test
    void stateBasedActionsWaitUntilTheyAreAskedFor() {
        fire(ANN_AT_20, Player.of(BEN, "Ben", -5));
        assertThat(player(BEN).lost()).isFalse();

        fire(new StateBasedCheck());

        assertThat(player(BEN).lost()).isTrue();
        assertThat(column("$winner", "gameOver")).containsExactly(ANN);
    }

    @Test
    void triggersWaitUntilTheyAreAskedForAndThenResolveOneByOne() {
        put(ANN, "Soul Warden", Zone.BATTLEFIELD);
        fire(ANN_AT_20, BEN_AT_20, entering("Grizzly Bears"));
        fire(entering("Gray Ogre"));
        fire(HostRequest.STATE_BASED_ACTIONS);
        assertThat(facts(StackObject.class)).isEmpty();

        fire(HostRequest.STACK_TRIGGERS);
        assertThat(question().kind()).isEqualTo(Question.Kind.STACK_ORDER);
        fire(Answer.pick(0, 1));
        assertThat(facts(StackObject.class)).hasSize(2);

        fire(HostRequest.RESOLVE_TOP);
        assertThat(player(ANN).life()).isEqualTo(21);
        fire(HostRequest.RESOLVE_STACK);
        fire(HostRequest.RESOLVE_STACK);
        assertThat(player(ANN).life()).isEqualTo(22);
    }

    @Test
    void aNewTurnDropsTheTriggersThatNobodyAskedFor() {
        put(ANN, "Soul Warden", Zone.BATTLEFIELD);
        fire(ANN_AT_20, BEN_AT_20, entering("Grizzly Bears"));

        fire(Turn.of(2, BEN, Step.MAIN1), entering("Gray Ogre"), HostRequest.RESOLVE_STACK);

        assertThat(player(ANN).life()).isEqualTo(21);
    }

    @Test
    void whatStateBasedActionsTriggerResolvesToo() {
        GameObject artist = put(ANN, "Blood Artist", Zone.BATTLEFIELD);
        GameObject bears = put(BEN, "Grizzly Bears", Zone.BATTLEFIELD);
        fire(ANN_AT_20, BEN_AT_20, new Damage(artist, bears, 2, false), HostRequest.RESOLVE_STACK);

        assertThat(column("$place", "picksAfter", Answer.pick())).containsExactlyInAnyOrder(0, 1);
        fire(Answer.pick(1));

        assertThat(List.of(player(ANN).life(), player(BEN).life())).containsExactly(21, 19);
    }

    @Test
    void aHostThatKeepsItsOwnGameCastsASpell() {
        put(BEN, "Mountain", Zone.BATTLEFIELD);
        Action bolt = new Action.Cast(put(BEN, "Lightning Bolt", Zone.HAND).id(), 0);
        Action sorcery = new Action.Cast(put(BEN, "Lava Spike", Zone.HAND).id(), 0);
        fire(ANN_AT_20, BEN_AT_20);
        assertThat(column("$answer", "actionsOf", BEN)).containsExactly(bolt);

        fire(sorcery);
        assertThat(refusals()).isNotEmpty();
        assertThat(column("$question", "question")).isEmpty();

        fire(bolt);
        fire(Answer.pick(0));
        fire(Answer.Payment.AUTOMATIC);
        assertThat(column("$question", "question")).isEmpty();
        assertThat(player(ANN).life()).isEqualTo(20);
        fire(HostRequest.RESOLVE_TOP);
        assertThat(player(ANN).life()).isEqualTo(17);

        put(ANN, "Shock", Zone.STACK);
        fire(HostRequest.RESOLVE_TOP);
        assertThat(refusals()).singleElement().asString().contains("was never cast");
    }

    @Test
    void anAttemptIsJudgedWithForbidFocusedEvenInANewSession() {
        GameObject bears = put(ANN, "Grizzly Bears", Zone.BATTLEFIELD);
        Object tapped = new AttackAttempt(bears, BEN_AT_20, BEN, new Status(bears.id(), true, false, 0, false));
        Object ready = new AttackAttempt(bears, BEN_AT_20, BEN, new Status(bears.id(), false, false, 0, false));
        Stream.of(ANN_AT_20, BEN_AT_20).forEach(session::insert);

        for (int time = 0; time < 3; time++) {
            Stream.of(tapped, ready).forEach(session::insert);
            column("$refusal", "refusals");
            session.getAgenda().getAgendaGroup("forbid").setFocus();
            session.fireAllRules();

            assertThat(column("$attempt", "forbidden")).containsExactly(tapped);
            assertThat(((Refusal) column("$refusal", "refusals").get(0)).rules())
                    .contains("508.1a");
        }
        fire(new Play(ANN, bears, false));
        assertThat(refusals()).singleElement().asString().contains("only the game itself puts a Play");
    }

    @Test
    void focusingAnyGroupChangesNothing() {
        for (AgendaGroup group : AgendaGroup.values()) {
            session.dispose();
            session = ENGINE.newKieSession();
            Stream.of(ANN_AT_20, BEN_AT_20).forEach(session::insert);
            put(ANN, "Soul Warden", Zone.BATTLEFIELD);
            for (int time = 1; time <= 2; time++) {
                session.getAgenda().getAgendaGroup(group.drlName()).setFocus();
                fire(entering("Grizzly Bears"), HostRequest.RESOLVE_STACK);
                assertThat(player(ANN).life()).as(group.drlName()).isEqualTo(20 + time);
            }
        }
    }

    @Test
    void aFilterSeesTheRealRulesAndHoldsForOneCall() {
        List<String> seen = new ArrayList<>();
        Stream.of(ANN_AT_20, Player.of(BEN, "Ben", 0), HostRequest.STATE_BASED_ACTIONS)
                .forEach(session::insert);
        session.fireAllRules(match -> {
            seen.add(String.valueOf(match.getRule().getMetaData().get("cr")));
            return !seen.get(seen.size() - 1).equals("704.5a");
        });
        assertThat(seen).contains("704.5a");
        assertThat(player(BEN).lost()).isFalse();

        fire(HostRequest.STATE_BASED_ACTIONS);
        assertThat(player(BEN).lost()).isTrue();
    }

    @Test
    void theSessionGoesOnAfterAFilterThatRejectsEverything() {
        fire(ANN_AT_20, BEN_AT_20);
        for (int time = 1; time <= 2; time++) {
            session.insert(new GainLife(ANN, 1));
            session.fireAllRules(match -> false);
            fire(new GainLife(BEN, 1));
            assertThat(List.of(player(ANN).life(), player(BEN).life())).containsOnly(20 + time);
        }
    }

    @Test
    void aStatelessSessionRunsABatch() {
        KieCommands commands = KieServices.get().getCommands();
        List<Command<?>> batch = List.of(
                commands.newInsertElements(
                        List.of(table().with(ANN, Zone.HAND, "Forest").position())),
                commands.newFireAllRules(),
                commands.newQuery("legal", "legalActions"));

        ExecutionResults results =
                session.getKieBase().newStatelessKieSession().execute(commands.newBatchExecution(batch));

        assertThat(((QueryResults) results.getValue("legal")).toList("$answer"))
                .containsExactlyInAnyOrder(Action.PASS, new Action.PlayLand(Position.cardId(0), 0));
    }

    @Test
    void aPooledSessionPlaysOneGameAfterAnother() {
        KieSessionsPool pool = session.getKieBase().newKieSessionsPool(1);
        for (int use = 0; use < 3; use++) {
            session.dispose();
            session = pool.newKieSession();
            session.getAgenda().getAgendaGroup("trigger").setFocus();
            fire(table().position(), Action.PASS);
            assertThat(question().player()).isEqualTo(BEN);
        }
    }

    @Test
    void aGameIsPlayedUnderFireUntilHalt() throws InterruptedException {
        BlockingQueue<Question> asked = new LinkedBlockingQueue<>();
        session.addEventListener(new DefaultRuleRuntimeEventListener() {
            @Override
            public void objectInserted(ObjectInsertedEvent event) {
                if (event.getObject() instanceof Question question) {
                    asked.add(question);
                }
            }
        });
        Position position = Position.fromDecks(TestDecks.gruul(2), 1, 5);
        Thread firing = new Thread(session::fireUntilHalt);
        firing.setDaemon(true);
        firing.start();
        try (Game game = ENGINE.start(position)) {
            session.insert(position);
            for (int count = 0; count < 60; count++) {
                assertThat(asked.poll(1, TimeUnit.MINUTES))
                        .isEqualTo(game.question().orElseThrow());
                Answer answer =
                        (Answer) column("$answer", "randomAnswer", (long) count).get(0);
                game.answer(answer);
                session.insert(answer);
            }
            assertThat(asked.poll(1, TimeUnit.MINUTES)).isNotNull();
            assertThat(column("$digest", "digest")).containsExactly(game.digest());
        } finally {
            session.halt();
            firing.join();
        }
    }

    @Test
    void aListenerMayAnswerAsSoonAsItSeesTheQuestion() {
        session.addEventListener(new DefaultRuleRuntimeEventListener() {
            @Override
            public void objectInserted(ObjectInsertedEvent event) {
                if (event.getObject() instanceof Question) {
                    session.insert(Action.PASS);
                }
            }
        });

        fire(table().position());

        // Ben is the first to draw from an empty library (704.5b).
        assertThat(column("$winner", "gameOver")).containsExactly(ANN);
    }
}
