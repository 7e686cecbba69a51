package io.github.manarete.internal.host.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.game.engine.Observer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A newcomer's slips in DRL each get their line, and what to write. */
class MisuseTest {
    /** Enough rules to know the game's words, and few enough to load quickly. */
    private static final RuleBase WORDS =
            RuleBase.builtIn().without(rule -> rule.builtIn() && DefinitionChecks.inPlay(rule));

    @TempDir
    private Path folder;

    private Rulebook load(RuleBase base, String drl) throws IOException {
        return new Rulebook(base.with(List.of(Files.writeString(folder.resolve("mine.drl"), drl))));
    }

    private void assertError(String drl, int line, String problem, String hint) {
        assertThatThrownBy(() -> load(WORDS, drl)).isInstanceOfSatisfying(InputException.class, error -> {
            assertThat(error.problem()).contains(problem).doesNotContain("Exception");
            assertThat(error.hint()).contains(hint);
            assertThat(error.line()).isEqualTo(line);
        });
    }

    @Test
    void whatIsOnlySuspectLoadsWithAWarning() throws IOException {
        Path file = Path.of("src/test/resources/suspect.drl");
        List<String> lines = Files.readAllLines(file);

        List<String> warnings = new Rulebook(RuleBase.builtIn().with(List.of(file))).notices();

        for (int line = 2; line <= lines.size(); line++) {
            String place = "suspect.drl:" + line + ":";
            String[] parts = lines.get(line - 1).split(" // ", 2);
            List<String> found =
                    warnings.stream().filter(each -> each.contains(place)).toList();
            assertThat(found).as(place).hasSize(parts.length - 1).allMatch(each -> each.contains(parts[1]));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        spell(untilEndOfTurn(all(), grant("flyng")))   | unknown keyword "flyng"       | "flying"
        spell(create(1, "1/1 Bird creature with flyng")) | unknown keyword "flyng"     | "flying"
        spell(destroy(all(withKeyword("Flying"))))     | unknown keyword "Flying"      | lower case
        continuous("", all(), grant("flying, haste"))  | several keywords              | "flying", "haste"
        spell(destroy(all(ofType("bear"))))            | unknown subtype "bear"        | "Bear"
        spell(destroy(all(ofType("Creature"))))        | unknown subtype "Creature"    | CardType.CREATURE
        spell(putCounters(all(), "+1+1", 1))           | unknown kind of counter       | "+1/+1"
        spell(destroy(creature()))                     | needs a selector, but is given a filter | all(creature())
        spell(draw(you(), 2))                          | an amount as argument 2       | number(2)
        activated(cost("{T}"), draw(1))                | not applicable                | (String text, Cost cost
        spell(destroy(self))                           | "self" is a function          | self()
        spell(destroy(null))                           | null is given                 | Give one
        conditional(yourTurn(), spell(draw(1)))        | cannot be given a condition   | onlyIf(
        oneOrMore(tapForMana("G"))                     | is not triggered              | triggered(...)
        spell(sized(draw(1), number(1), number(1)))    | not the creation of a token   | create(...)
        activated("", cost("{1}, Discard a card"))     | not a cost of symbols         | sacrifice(self())
        continuous("", all(), addTypes("Zombie"))      | a subtype follows a dash      | Correct the rule
        spell(draw(List.of(1).get(3)))                 | index out of bounds           | Correct the rule
        """)
    void whatCannotBeMeantIsAnErrorAtItsLine(String ability, String problem, String hint) {
        assertError("""
            rule "Slip" ruleflow-group "cards" when Cards()
            then
                game.defineLine("Slip/1", conditional(yourTurn(), tapForMana("G")),
                    %s,
                    tapForMana("G"));
            end
            """.formatted(ability), 4, problem, hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        object.has("vigilence")   | draw(1)                                  | 2 | "vigilance"
        object.zone == "exile"    | draw(1)                                  | 2 | Zone.EXILE
        object.creature           | note("prey", all()), tap(noted("pery"))  | 3 | "prey"
        """)
    void alsoInARuleThatHasNotFired(String constraint, String effects, int line, String hint) {
        assertError("""
            rule "Slip" ruleflow-group "trigger"
            when $a : Ability(keyword == "flying") $e : Enters(%s)
            then game.trigger($a, $e, %s); end
            """.formatted(constraint, effects), line, "", hint);
    }

    @Test
    void aFunctionThatThrowsIsNamedByItsLine() {
        assertError("""
            function AbilityDefinition mine() {
                return conditional(yourTurn(), keyword("flying"));
            }
            rule "Slip" ruleflow-group "cards" when Cards() then game.defineLine("Slip/1", mine()); end
            """, 2, "'flying' cannot be given a condition", "grant(ability)");
    }

    @Test
    void anExceptionInAGameNamesItsPlace() throws IOException {
        Rulebook rules = load(RuleBase.builtIn(), """
            rule "Condition" ruleflow-group "state-based" when Player(life == 1, Integer.parseInt(name) > 0) then end
            rule "Consequence" ruleflow-group "state-based" when Player(life == 2) then
                Object value = cost("T"); end
            """);

        assertFails(rules, 1, "the rule \"Condition\"", "mine.drl:1", "in the condition Integer.parseInt(name) > 0");
        assertFails(rules, 2, "the rule \"Consequence\"", "mine.drl:3: 'T' is not a cost");
    }

    private static void assertFails(Rulebook rules, int life, String... words) {
        List<Position.Seat> seats = Stream.of("Ann", "Ben")
                .map(name -> new Position.Seat(name, life, Mana.NONE, Map.of(), 0))
                .toList();
        Position position = new Position(seats, Turn.of(1, 1, Step.MAIN1), 1, List.of(), List.of());

        assertThatThrownBy(() -> rules.start(position, Observer.NONE, false))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll(words)
                .hasMessageNotContaining("Exception");
    }

    @Test
    void bracketsThatOnlyDoubleOthersCostNothing() throws IOException {
        String deep = "(".repeat(30) + "life < 0" + ")".repeat(30);

        Rulebook rules = load(WORDS, "rule \"Deep\" ruleflow-group \"turn\" when Player(" + deep + ") then end");

        assertThat(rules.rules().rules()).anyMatch(rule -> rule.name().equals("Deep"));
    }

    @Test
    void otherBracketsInAPatternHaveALimit() {
        String deep = "Math.abs(".repeat(16) + "life" + ")".repeat(16);

        assertError(
                "rule \"Deep\" ruleflow-group \"turn\"\nwhen Player(" + deep + " > 0) then end",
                2,
                "limit of 12",
                "function");
    }
}
