package io.github.manarete.internal.drools.rulebase;

import static io.github.manarete.internal.drools.rulebase.Workshop.rule;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.manarete.internal.files.InputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each case a caret stands just before the character that the error must point at. */
class DrlErrorsTest {
    private Workshop workshop;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        workshop = Workshop.in(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ^Peice()                                    | unknown type "Peice"               | "Piece"?
            Piece(^controler == 1)                      | Piece has no property "controler"  | "controller"?
            Piece(creature, ^creatur)                   | Piece has no property "creatur"    | "creature"?
            Piece($c : ^controler)                      | Piece has no property "controler"  | "controller"?
            Move(^key == "x")                           | Move has no property "key"         | It has object, to, x.
            Move(object.^controler == 1)                | Piece has no property "controler"  | "controller"?
            Piece(controller == $a.^controler)          | Piece has no property "controler"  | "controller"?
            not (Piece() and Move(object.^creatur))     | Piece has no property "creatur"    | "creature"?
            String() from $a.^kye                       | Piece has no property "kye"        | "key"?
            Piece(key.^startWith("a"))                  | String has no method "startWith"   | "startsWith"?
            Piece(place == Place.^FEILD)                | Place has no constant "FEILD"      | "FIELD"?
            Piece(place == ^FEILD)                      | unknown name "FEILD"               | "FIELD"?
            Piece(controller == ^$b.controller)         | unknown name "$b"                  | "$a"?
            accumulate(Piece(^x, $c : key); count($c))  | Piece has no property "x"          | It has controller
            accumulate(Piece($c : key); $n : ^cuont($c))| accumulate function "cuont"        | "count"?
            ^$a : Move()                                | "$a" is bound twice                | Rename
            Piece(^place == 3)                          | Found Place and int                | Check the types
            Piece(^controller == "x")                   | the condition controller == "x"    | of one type
            Piece(^place == "FIELD")                    | the condition place == "FIELD"     | of one type
            Piece(^key)                                 | from String to boolean             | Check the types
            Piece(key.chars().anyMatch(c ^-> c > 1))    | cannot hold a lambda               | function
            Piece(controller ^= 1)                      | unexpected "="                     | "=="
            Piece(creature ^controller == 1)            | unexpected "controller"            | missing comma
            Piece^(controller == 1                      | this "(" is never closed           | Add ")"
            Piece()^)                                   | this ")" closes nothing            | Remove
            Piece(key == ^"x)                           | this string is not closed          | closing quote
            """)
    void inACondition(String condition, String problem, String hint) {
        assertError(among(condition, "game.note(1);"), problem, hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.^nte(1);                      | Table has no method "nte"          | "note"?
            game.note(^sya(1));                | unknown function "sya"             | "say"?
            game.note(^$aa);                   | unknown name "$aa"                 | "$a"?
            game.note(new ^Mvoe());            | unknown type "Mvoe"                | "Move"?
            game.note(Place.^FEILD);           | Place has no constant "FEILD"      | "FIELD"?
            game.note($a.^kye);                | Piece has no property "kye"        | "key"?
            game.note($a.^key);                | "key" is not a public field        | key()
            game.note(1); game.^note(1, 2);    | not applicable for the arguments   | the arguments
            int n = ^$a.key();                 | from String to int                 | Check the types
            game.note(1^) game.note(2);        | this statement does not end        | Add ";"
            game.note^((1);                    | this "(" is never closed           | Add ")"
            """)
    void inAConsequence(String consequence, String problem, String hint) {
        assertError(among("Move()", consequence), problem, hint);
        assertError(among("Move()", "game.note(0);\n    " + consequence), problem, hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rule "a" ruleflow-group "^triger" when then end    | unknown agenda group "triger" | "trigger"?
            rule "a" agenda-group "^combo" when then end       | unknown agenda group "combo"  | The groups are
            ^rule "a" when then end                            | has no agenda group           | ruleflow-group
            ^rule "a" ruleflow-group "turn" when then          | this rule has no "end"        | A rule reads
            ^rule "a" ruleflow-group "turn" when Piece() end   | this rule has no "then"       | A rule reads
            ^rul "a" when then end                             | unexpected "rul"              | "rule"?
            ^# a comment                                       | unexpected "#"                | "//"
            import ^java.util.Lisst;                           | type "java.util.Lisst"        | its spelling
            global ^Tabel other;                               | unknown type "Tabel"          | "Table"?
            declare Mark n : ^Strng end                        | unknown type "Strng"          | "String"?
            function int twice(int count) { return ^cuont; }   | unknown name "cuont"          | its spelling
            """)
    void elsewhere(String drl, String problem, String hint) {
        assertError(rule("before", "Piece()") + drl + "\n", problem, hint);
    }

    @Test
    void bracketsPastTheLimit() {
        String open = "(".repeat(SyntaxErrors.MAX_NESTING - 1);

        assertError(rule("a", "Piece(" + open + "^" + "(".repeat(5000)), "deeper than the limit of 40", "split");
    }

    @Test
    void twoRulesOfOneName() {
        InputException error = errorIn(rule("a", "Piece()") + rule("a", "Move()"));

        assertThat(error.line()).isEqualTo(2);
        assertThat(error.problem())
                .startsWith("there is already a rule named \"a\"")
                .endsWith("mine.drl:1");
    }

    @Test
    void oneErrorForEachBrokenFile() {
        List<Path> files =
                List.of(workshop.write("a.drl", rule("a", "Peice()")), workshop.write("b.drl", rule("b", "Mvoe()")));
        InputException error = catchThrowableOfType(
                InputException.class, () -> workshop.builtIn().with(files));

        assertThat(error).hasMessageContaining("a.drl:1");
        assertThat(error.getSuppressed()).singleElement().asString().contains("b.drl:1");
    }

    /** Sound rules on either side say the same words, which must not draw the blame. */
    private static String among(String condition, String consequence) {
        return rule("before", "Piece(key == \"x\", controller == 1)")
                + """
                rule "broken" ruleflow-group "trigger"
                when
                    $a : Piece(key == "x")
                    %s
                then
                    %s
                end
                """.formatted(condition, consequence)
                + rule("after", "Piece(key == \"y\", creature)");
    }

    private void assertError(String marked, String problem, String hint) {
        String before = marked.substring(0, marked.indexOf('^'));
        InputException error = errorIn(marked.replace("^", ""));

        assertThat(error.problem()).contains(problem);
        assertThat(error.hint()).contains(hint);
        assertThat(error.file()).endsWith("mine.drl");
        assertThat(error.line()).as("line").isEqualTo(before.split("\n", -1).length);
        assertThat(error.column()).as("column").isEqualTo(before.length() - before.lastIndexOf('\n'));
    }

    private InputException errorIn(String drl) {
        return catchThrowableOfType(InputException.class, () -> workshop.with(drl));
    }
}
