package io.github.manarete.internal.drools.rulebase;

import static io.github.manarete.internal.drools.rulebase.Workshop.notes;
import static io.github.manarete.internal.drools.rulebase.Workshop.rule;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.internal.files.InputException;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private Workshop workshop;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        workshop = Workshop.in(folder);
        workshop.write("rules/cards/a.drl", rule("a", "String()"));
    }

    @Test
    void followsEditedAddedAndDeletedFiles() throws IOException {
        Path gone = workshop.write("rules/cards/b.drl", rule("b", "String()"));
        RuleBase before = workshop.with(rule("mine", "String()"));
        assertThat(before.reloaded()).isSameAs(before);

        Files.delete(gone);
        workshop.write("rules/cards/c.drl", rule("c", "String()"));
        workshop.write("mine.drl", rule("edited", "String()"));

        assertThat(notes(before.reloaded(), "")).containsExactly("a", "c", "edited");
        assertThat(notes(before, "")).containsExactly("a", "b", "mine");
    }

    @Test
    void compilesOnlyWhatChanged() throws IOException {
        RuleBase before = workshop.with(rule("mine", "String()"));
        for (Path entry : entries()) {
            Files.delete(entry);
        }
        workshop.write("mine.drl", rule("edited", "String()"));
        before.reloaded();

        assertThat(entries()).hasSize(1);
    }

    @Test
    void recoversFromABrokenEdit() {
        RuleBase rules = workshop.builtIn();
        workshop.write("rules/cards/a.drl", rule("a", "Strnig()"));
        assertThatThrownBy(rules::reloaded).isInstanceOf(InputException.class);

        workshop.write("rules/cards/a.drl", rule("mended", "String()"));
        assertThat(notes(rules.reloaded(), "")).containsExactly("mended");
    }

    @Test
    void letsGoOfTheClassesOfEarlierEdits() {
        RuleBase rules = workshop.builtIn();
        List<WeakReference<Object>> loaders = new ArrayList<>();
        for (int edit = 0; edit < 10; edit++) {
            workshop.write("rules/cards/a.drl", """
                    rule "edit %d" ruleflow-group "trigger" when String(length == 0)
                    then game.note(java.lang.invoke.MethodHandles.lookup().lookupClass().getClassLoader()); end
                    """.formatted(edit));
            rules = rules.reloaded();
            loaders.add(new WeakReference<>(notes(rules, "").get(0)));
        }
        System.gc();

        assertThat(loaders.subList(0, 9)).allMatch(loader -> loader.refersTo(null));
        assertThat(notes(rules, "")).containsExactly(loaders.get(9).get());
    }

    @Test
    void anotherProcessTakesWhatIsCached() throws IOException {
        workshop.builtIn();
        Path entry = entries().get(0);
        workshop.write("rules/cards/a.drl", rule("planted", "String()"));
        workshop.builtIn();
        Path planted = entries().stream()
                .filter(other -> !other.equals(entry))
                .findFirst()
                .orElseThrow();
        Files.write(entry, Files.readAllBytes(planted));
        workshop.write("rules/cards/a.drl", rule("a", "String()"));

        assertThat(notes(workshop.builtIn(), "")).containsExactly("planted");
    }

    @Test
    void aDamagedEntryCostsOnlyACompilation() throws IOException {
        workshop.builtIn();
        Path entry = entries().get(0);
        byte[] whole = Files.readAllBytes(entry);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;

        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length - 1), flipped)) {
            Files.write(entry, damaged);
            assertThat(notes(workshop.builtIn(), "")).containsExactly("a");
            assertThat(Files.readAllBytes(entry)).isNotEqualTo(damaged);
        }
    }

    @Test
    void worksWhereNoCacheCanBeWritten() {
        workshop.write("cache", "a file in the folder's way");

        assertThat(notes(workshop.builtIn(), "")).containsExactly("a");
    }

    @Test
    void forgetsEntriesThatNobodyUses() throws IOException {
        workshop.builtIn();
        Path used = entries().get(0);
        Path unused = workshop.write("cache/unused", "");
        for (Path entry : entries()) {
            Files.setLastModifiedTime(
                    entry,
                    FileTime.from(Instant.now().minus(CompiledCache.KEPT_UNUSED).minusSeconds(60)));
        }
        workshop.with(rule("mine", "String()"));

        assertThat(entries()).contains(used).doesNotContain(unused);
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> entries = Files.list(workshop.cache().folder())) {
            return entries.toList();
        }
    }
}
