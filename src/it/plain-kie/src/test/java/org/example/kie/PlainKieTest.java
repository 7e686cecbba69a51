package org.example.kie;

import static org.example.kie.Judge.put;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.ChosenMode;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.fact.event.Destroy;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.ZoneChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.drools.model.codegen.ExecutableModelProject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.KieModule;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.runtime.KieSession;

class PlainKieTest {
    private final KieServices kie = KieServices.get();
    private final KieSession session = kie.getKieClasspathContainer().newKieSession("manarete");

    @BeforeEach
    void seatThePlayers() {
        session.insert(Player.of(1, "Ann", 20));
        session.insert(Player.of(2, "Ben", 20));
        session.fireAllRules();
    }

    @AfterEach
    void dispose() {
        session.dispose();
    }

    private static List<Object> column(KieSession session, String name, String query, Object... arguments) {
        List<Object> values = new ArrayList<>();
        session.getQueryResults(query, arguments).forEach(row -> values.add(row.get(name)));
        return values;
    }

    @Test
    void whatAnEventBecame() {
        put(session, 10, "Rest in Peace", Zone.BATTLEFIELD);
        session.insert(new Destroy(put(session, 11, "Grizzly Bears", Zone.BATTLEFIELD), true));
        session.fireAllRules();

        assertEquals(
                List.of(Zone.EXILE),
                column(session, "$event", "outcome").stream()
                        .filter(ZoneChange.class::isInstance)
                        .map(event -> ((ZoneChange) event).to())
                        .toList());
    }

    @Test
    void howOftenAnAbilityTriggersAndWhichRulesFired() {
        List<Object> numbers = new ArrayList<>();
        session.addEventListener(new DefaultAgendaEventListener() {
            @Override
            public void afterMatchFired(AfterMatchFiredEvent event) {
                numbers.add(event.getMatch().getRule().getMetaData().get("cr"));
            }
        });
        put(session, 10, "Gandalf the White", Zone.BATTLEFIELD);
        put(session, 11, "Panharmonicon", Zone.BATTLEFIELD);
        put(session, 12, "Soul Warden", Zone.BATTLEFIELD);
        session.insert(
                ZoneChange.of(put(session, 13, "Ornithopter", Zone.HAND), Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT));
        session.fireAllRules();

        assertEquals(List.of(3), column(session, "$times", "triggers"));
        assertEquals(2, numbers.stream().filter("603.2d"::equals).count());
    }

    @Test
    void whichModesAreLeft() {
        GameObject greeters = put(session, 10, "Gala Greeters", Zone.BATTLEFIELD);
        session.insert(new ChosenMode(20, Ability.of(greeters, 0).id(), 2, 1));
        session.fireAllRules();
        assertEquals(List.of(List.of(1, 3)), column(session, "$modes", "modesLeft", 10));

        session.insert(Turn.of(2, 2, Step.UPKEEP));
        session.fireAllRules();
        assertEquals(List.of(List.of(1, 2, 3)), column(session, "$modes", "modesLeft", 10));
    }

    @Test
    void whatAPermanentCouldProduce() {
        put(session, 10, "Reflecting Pool", Zone.BATTLEFIELD);
        session.fireAllRules();
        assertEquals(List.of(List.of()), column(session, "$types", "couldProduce", 10));

        put(session, 11, "Forest", Zone.BATTLEFIELD);
        session.fireAllRules();
        assertEquals(List.of(List.of(ManaType.G)), column(session, "$types", "couldProduce", 10));
    }

    @Test
    void aQuestionIsAnsweredByInsertingAFact() {
        put(session, 10, "Contamination", Zone.BATTLEFIELD);
        put(session, 11, "Mana Reflection", Zone.BATTLEFIELD);
        GameObject forest = put(session, 12, "Forest", Zone.BATTLEFIELD);
        session.insert(new AddMana(1, Mana.of("G"), forest, AbilityId.NONE, true, Mana.of("G"), null));
        session.fireAllRules();

        Question question = (Question) column(session, "$question", "question").get(0);
        assertEquals(Question.Kind.REPLACEMENT, question.kind());
        assertEquals(
                "Contamination",
                ((Option.OfAbility) question.options().get(0)).source().name());

        session.insert(Answer.pick(7));
        session.fireAllRules();
        assertEquals(
                List.of("616.1"),
                ((Refusal) column(session, "$refusal", "refusals").get(0)).rules());

        session.insert(Answer.pick(0));
        session.fireAllRules();
        assertEquals(
                Mana.of("BB"), ((AddMana) column(session, "$event", "outcome").get(0)).mana());
        assertTrue(column(session, "$question", "question").isEmpty());
    }

    @Test
    void aKmoduleOfOurOwnIncludesTheBaseAndAddsARule() {
        // Asking for the classpath container, as the field above does, has put Manarete's module in the repository.
        KieModule manarete =
                kie.getRepository().getKieModule(kie.newReleaseId("io.github.manarete", "manarete", "0.1.0"));
        KieFileSystem files = kie.newKieFileSystem()
                .write(
                        "src/main/resources/META-INF/kmodule.xml",
                        kie.getResources().newClassPathResource("house/kmodule.xml"))
                .write(kie.getResources().newClassPathResource("house/house.drl"));
        KieBuilder builder = kie.newKieBuilder(files).setDependencies(manarete).buildAll(ExecutableModelProject.class);
        KieSession house =
                kie.newKieContainer(builder.getKieModule().getReleaseId()).newKieSession("house");

        house.insert(Player.of(1, "Ann", 20));
        house.insert(new GainLife(1, 7));
        house.insert(new GainLife(1, 2));
        house.fireAllRules();
        assertEquals(List.of(new GainLife(1, 2)), column(house, "$event", "outcome"));

        house.insert(Player.of(2, "Ben", 20));
        house.insert(new GainLife(2, 0));
        house.fireAllRules();
        assertEquals(Set.of(new GainLife(2, 0), new LoseLife(1, 1)), Set.copyOf(column(house, "$event", "outcome")));
        house.dispose();
    }
}
