package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.fixture.Table;
import io.github.manarete.internal.files.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.kie.api.runtime.KieSession;

/** A checkout with the fixtures' prelude, a cache, and room for a user's files, all in one temporary folder. */
record Workshop(Path folder) {
    static Workshop in(Path folder) {
        Workshop workshop = new Workshop(folder);
        workshop.write("rules/prelude.drl", """
                import io.github.manarete.internal.drools.rulebase.fixture.*;
                import static io.github.manarete.internal.drools.rulebase.fixture.Place.*;
                import static io.github.manarete.internal.drools.rulebase.fixture.Words.*;
                global Table game;
                """);
        return workshop;
    }

    /** A rule of the trigger group that notes its own name. */
    static String rule(String name, String conditions) {
        return "rule \"%s\" ruleflow-group \"trigger\" when %s then game.note(\"%1$s\"); end\n"
                .formatted(name, conditions);
    }

    /** What the trigger group notes of some facts. */
    static List<Object> notes(RuleBase rules, Object... facts) {
        KieSession session = rules.newSession();
        try {
            Table table = new Table();
            session.setGlobal("game", table);
            List.of(facts).forEach(session::insert);
            new GroupFirer(session).fire(AgendaGroup.TRIGGER, null, Integer.MAX_VALUE);
            return table.notes();
        } finally {
            session.dispose();
        }
    }

    Path write(String name, String text) {
        try {
            AtomicFiles.write(folder.resolve(name), text);
            return folder.resolve(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    CompiledCache cache() {
        return new CompiledCache(folder.resolve("cache"));
    }

    RuleBase builtIn() {
        return RuleBase.of(Optional.of(folder.resolve("rules")), cache());
    }

    RuleBase with(String usersDrl) {
        return builtIn().with(List.of(write("mine.drl", usersDrl)));
    }
}
