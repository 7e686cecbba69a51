package io.github.manarete.internal.host.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Costs;
import io.github.manarete.effect.Filters;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.corpus.Shared;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.check.Checks;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionChecksTest {
    @TempDir
    private Path folder;

    private Rulebook load(String drl) throws IOException {
        Path cards = Files.writeString(folder.resolve("cards.jsonl"), """
            {"name": "Prism Idol", "layout": "normal", "mana_cost": "{1}", "type_line": "Artifact", \
            "oracle_text": "As this artifact enters, choose a color.\\n{T}: Do something odd."}
            """);
        return new Rulebook(
                RuleBase.builtIn().with(List.of(Files.writeString(folder.resolve("mine.drl"), drl))),
                CardFile.read(cards).cards());
    }

    /** A sorcery whose second line is on the file's fifth. */
    private static String sorcery(String first, String second) {
        return """
            rule "Test" ruleflow-group "cards" when Cards()
            then
                game.define(card("Test", "{1}", "Sorcery")
                    .line(spell(%s))
                    .line(spell(%s)));
            end
            """.formatted(first, second);
    }

    private static String line(String key, String effects) {
        return """
            rule "Line" ruleflow-group "cards" when Cards()
            then game.defineLine("%s", activated("", cost("{T}"), %s)); end
            """.formatted(key, effects);
    }

    @Test
    void aKeywordSetsTheNotesOfWhatItStandsFor() throws IOException {
        String drl = """
                rule "Test" ruleflow-group "cards" when Cards()
                then game.define(card("Test", "{2}", "Sorcery")
                    .keywords("delve")
                    .line(spell(gainLife(you(), numberOf(noted("exiled"))))));
                end
                """;

        assertThat(load(drl).notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draw(1) | destroy(targeted()) | none was declared | target(creature())
            draw(1) | may(target(land()), draw(1)) | none can be chosen | Put target(...) first
            noteNumber("most", number(2)) | draw(you(), notedNumber("mots")) | nothing has set it | Did you mean "most"?
            draw(1) | destroy(noted("prey")) | nothing has set it | Set it first
            note("prey", all(land())) | draw(you(), notedNumber("prey")) | is read as a number | noted(...)
            target(creature()) | draw(targeted(), number(1)) | a player is needed | controllerOf(...)
            draw(1) | destroy(creature()) | is given a filter | all(creature())
            """)
    void whatCannotBeMeantIsAnError(String first, String second, String problem, String hint) {
        assertThatThrownBy(() -> load(sorcery(first, second))).isInstanceOfSatisfying(InputException.class, error -> {
            assertThat(error.file()).endsWith("mine.drl");
            assertThat(error.line()).isEqualTo(5);
            assertThat(error.problem()).contains(problem);
            assertThat(error.hint()).contains(hint);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            may(note("prey", all(land()))) | destroy(noted("prey")) | may not have been set
            draw(1) | target(creature()), draw(1) | nothing uses target 1
            draw(1) | note("prey", chosen(1, all(land()))) | nothing uses the choice
            draw(1) | destroy(thatObject()) | no event
            draw(1) | note("a", both(noted("a"), all(land()))) | nothing has set it
            """)
    void whatIsSuspectIsAWarning(String first, String second, String warning) throws IOException {
        assertThat(load(sorcery(first, second)).notices())
                .singleElement()
                .asString()
                .contains("mine.drl:5: in Test/2", warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target(creature()), tap(targeted()) | target(land()), destroy(targeted(2))
            note("prey", all(land())) | destroy(noted("prey"))
            gather("a", chosen(1, all(non(among(noted("a")))))) | destroy(noted("a"))
            """)
    void theLinesOfASpellAreOneText(String first, String second) throws IOException {
        assertThat(load(sorcery(first, second)).notices()).isEmpty();
    }

    @Test
    void aLineIsCheckedWithTheLinesThatAreCompiled() throws IOException {
        assertThat(load(line("Prism Idol/2", "destroy(all(ofChosenColor()))")).notices())
                .isEmpty();
        assertThatThrownBy(() -> load(line("Prism Idol/2", "destroy(all(ofChosenType()))")))
                .hasMessageContaining("mine.drl:2: in Prism Idol/2, the note \"type\"");
    }

    @Test
    void theOtherLinesOfAnUnknownCardMaySetAnything() throws IOException {
        assertThat(load(line("Elsewhere/2", "destroy(all(ofChosenType()))")).notices())
                .isEmpty();
        assertThat(load(line("Elsewhere/2", "destroy(noted(\"devoured\"))")).notices())
                .hasSize(1);
    }

    @Test
    void aRuleMaySetANoteAsItFires() throws IOException {
        assertThat(load(line("Prism Idol/2", "destroy(noted(\"mark\"))") + """
            rule "Marks" ruleflow-group "trigger"
            when $ability : Ability(key == "Prism Idol/2") $event : Enters()
            then game.trigger($ability, $event, note("mark", thatObject()), link("mark")); end
            """).notices())
                .isEmpty();
    }

    @Test
    void theBuiltInCardsAreClean() {
        assertThat(new CardRules(RuleBase.builtIn(), CardSource.of(List.of())).check(rule -> true))
                .isEmpty();
    }

    @Test
    void andSoTheyAreWithTheirCompiledLines() {
        assertThat(new CardRules(
                                RuleBase.builtIn(),
                                Shared.rulebook().catalogue().data())
                        .check(rule -> true))
                .isEmpty();
    }

    @Test
    void theKeywordsAreClean() throws ReflectiveOperationException {
        Map<Class<?>, Object> arguments = Map.of(
                Cost.class,
                Costs.cost("{2}"),
                int.class,
                2,
                Amount.class,
                Amounts.number(2),
                Filter.class,
                Filters.creature(),
                Filter[].class,
                new Filter[0],
                ManaCost.class,
                ManaCost.of("{2}"));
        List<String> checked = new ArrayList<>();
        for (JavaClass type : new ClassFileImporter().importPackagesOf(Costs.class)) {
            for (Method method : type.reflect().getDeclaredMethods()) {
                if (Modifier.isPublic(type.reflect().getModifiers())
                        && Modifier.isPublic(method.getModifiers())
                        && Modifier.isStatic(method.getModifiers())
                        && method.getGenericReturnType().getTypeName().contains("AbilityDefinition")
                        && arguments.keySet().containsAll(List.of(method.getParameterTypes()))) {
                    Object made = method.invoke(
                            null,
                            Stream.of(method.getParameterTypes())
                                    .map(arguments::get)
                                    .toArray());
                    assertThat(Checks.of(abilities(made))).as(method.getName()).isEmpty();
                    checked.add(method.getName());
                }
            }
        }
        assertThat(checked).contains("champion", "encore", "harmonize", "ninjutsu", "suspend");
    }

    private static List<AbilityDefinition> abilities(Object made) {
        Stream<?> all = made instanceof List<?> list
                ? list.stream()
                : made instanceof Object[] array ? Stream.of(array) : Stream.of(made);
        return all.map(AbilityDefinition.class::cast).toList();
    }
}
