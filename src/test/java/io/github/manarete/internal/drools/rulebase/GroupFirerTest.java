package io.github.manarete.internal.drools.rulebase;

import static io.github.manarete.internal.drools.rulebase.Workshop.rule;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.fixture.Table;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.runtime.KieSession;

class GroupFirerTest {
    private static RuleBase rules;

    private final Table table = new Table();

    @BeforeAll
    static void compile(@TempDir Path folder) {
        Workshop workshop = Workshop.in(folder);
        workshop.write("rules/game/driver.drl", """
                rule "drive" when $work : Runnable() then $work.run(); end
                rule "after" salience -1 when Runnable() then game.note("after"); end
                """);
        workshop.write("rules/game/groups.drl", rule("first", "String()") + rule("second", "String()") + """
                rule "endless" ruleflow-group "apply" when $n : Integer() then insert($n + 1); end
                """);
        rules = workshop.builtIn();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void firesOneGroupInsideAConsequenceAndLetsTheMainGroupGoOn(boolean threadSafe) {
        drive(threadSafe, session -> {
            GroupFirer firer = new GroupFirer(session);
            session.insert("one");
            table.note(firer.fire(AgendaGroup.TRIGGER, null, 100));
            session.insert("two");
            table.note(firer.fire(
                    AgendaGroup.TRIGGER, match -> match.getRule().getName().equals("second"), 100));
            table.note(firer.fire(AgendaGroup.TRIGGER, null, 100));
        });

        assertThat(table.notes()).containsExactly("first", "second", 2, "second", 1, 0, "after");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stopsAGroupThatNeverComesToRest(boolean threadSafe) {
        drive(threadSafe, session -> {
            session.insert(0);
            table.note(new GroupFirer(session).fire(AgendaGroup.APPLY, null, 50));
        });

        assertThat(table.notes()).containsExactly(50, "after");
    }

    private void drive(boolean threadSafe, Consumer<KieSession> work) {
        KieSession session = threadSafe ? rules.kieBase().newKieSession() : rules.newSession();
        session.setGlobal("game", table);
        session.insert((Runnable) () -> work.accept(session));
        session.fireAllRules(1000);
        session.dispose();
    }
}
