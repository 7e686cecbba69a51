package org.example.kie;

import static org.example.kie.Duel.first;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.drools.model.codegen.ExecutableModelProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.kie.api.KieServices;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.KieModule;
import org.kie.api.builder.ReleaseId;
import org.kie.api.runtime.KieContainer;
import org.kie.api.runtime.KieSession;

/** The jar as a KJAR, and releases of a host's own cards on top of it. */
class KjarTest {
    private static final KieServices KIE = KieServices.get();
    private static KieModule manarete;

    @BeforeAll
    static void addTheJar() throws URISyntaxException {
        File jar = new File(
                Engine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        manarete = KIE.getRepository().addKieModule(KIE.getResources().newFileSystemResource(jar));
    }

    private static String text(String resource) throws IOException {
        try (InputStream in = KjarTest.class.getResourceAsStream("/" + resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** A Tonic that gains so much life. The house rules forbid gaining more than 5. */
    private static ReleaseId release(String version, int life, boolean houseRules) throws IOException {
        String cards = text("cards/cards.drl").replace("gainLife(3)", "gainLife(" + life + ")");
        ReleaseId id = KIE.newReleaseId("org.example", "cards", version);
        KieFileSystem files = KIE.newKieFileSystem()
                .generateAndWritePomXML(id)
                .writeKModuleXML(text("house/kmodule.xml"))
                .write("src/main/resources/cards/cards.drl", cards);
        if (houseRules) {
            files.write("src/main/resources/house/house.drl", text("house/house.drl"));
        }
        KIE.newKieBuilder(files).setDependencies(manarete).buildAll(ExecutableModelProject.class);
        return id;
    }

    private static KieSession gameWithTonic(KieContainer container) {
        KieSession session = container.newKieSession("house");
        session.fireAllRules();
        CardDefinition tonic = (CardDefinition) first(session, "$card", "card", "Tonic");
        session.insert(new Position(
                List.of(
                        new Position.Seat("Ann", 20, Mana.NONE, Map.of(), 0),
                        new Position.Seat("Ben", 20, Mana.NONE, Map.of(), 0)),
                Turn.of(3, 1, Step.MAIN1),
                0,
                List.of(Position.Placement.of(tonic, 1, Zone.HAND)),
                List.of()));
        session.fireAllRules();
        return session;
    }

    private static int lifeAfterTonic(KieSession session) {
        session.insert(new Action.Cast(Position.cardId(0), 0));
        session.fireAllRules();
        if (((Question) first(session, "$question", "question")).kind() == Question.Kind.PAY) {
            session.insert(Answer.Payment.AUTOMATIC);
        }
        session.insert(new Action.Pass());
        session.insert(new Action.Pass());
        session.fireAllRules();
        assertEquals(List.of(), session.getQueryResults("refusals").toList("$refusal"));
        int life = session.getObjects(fact -> fact instanceof Player player && player.id() == 1).stream()
                .mapToInt(ann -> ((Player) ann).life())
                .sum();
        session.dispose();
        return life;
    }

    @Test
    void aWholeGameByReleaseIdEndsAsThroughTheGameApi() {
        KieContainer container = KIE.newKieContainer(KIE.newReleaseId("io.github.manarete", "manarete", "0.1.0"));
        KieSession session = container.newKieSession("manarete");

        Object digest = Duel.play(session);

        Random random = new Random(1);
        try (Game game = Engine.builder().build().start(1, Duel.deck(session, "Ann"), Duel.deck(session, "Ben"))) {
            while (!game.isOver()) {
                game.answer(game.legalAnswers().random(random.nextLong()));
            }
            assertEquals(game.digest(), digest);
            assertEquals(game.winner().orElseThrow(), first(session, "$winner", "gameOver"));
        }
        session.dispose();
    }

    @Test
    void aContainerForEachReleaseKeepsEachGameItsRules() throws IOException {
        KieSession old = gameWithTonic(KIE.newKieContainer(release("1", 7, true)));
        KieSession fresh = gameWithTonic(KIE.newKieContainer(release("2", 6, false)));

        assertEquals(20, lifeAfterTonic(old));
        assertEquals(26, lifeAfterTonic(fresh));
    }

    @Test
    void anUpdatedContainerLeavesARunningGameItsRulesOrSaysWhyNot() throws IOException {
        KieContainer container = KIE.newKieContainer(release("3", 9, false));
        KieSession old = gameWithTonic(container);

        container.updateToVersion(release("4", 6, true));
        assertEquals(29, lifeAfterTonic(old));
        assertEquals(20, lifeAfterTonic(gameWithTonic(container)));

        old = gameWithTonic(container);
        container.updateToVersion(release("5", 2, true));
        assertEquals(20, lifeAfterTonic(old));
        assertEquals(22, lifeAfterTonic(gameWithTonic(container)));

        old = gameWithTonic(container);
        container.updateToVersion(release("6", 2, false));
        old.insert(Action.PASS);
        old.fireAllRules();

        assertTrue(first(old, "$refusal", "refusals").toString().contains("a KieContainer of its own"));
        old.dispose();
    }
}
