package io.github.manarete.internal.drools.rulebase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.manarete.internal.drools.rulebase.fixture.Tripwire;
import io.github.manarete.internal.files.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The DRL here is only compiled. None of it is loaded, but for what is harmless. */
class ConfinementTest {
    private static final String READS_A_PROPERTY = """
            rule "reads" ruleflow-group "trigger" when Player()
            then System.getProperty("java.version");
            end
            """;

    @TempDir
    private Path folder;

    private Workshop workshop;
    private RuleBase builtIn;

    @BeforeEach
    void open() {
        workshop = new Workshop(folder);
        builtIn = RuleBase.of(Optional.empty(), workshop.cache());
    }

    private RuleBase confined(String drl) {
        return builtIn.withConfined(List.of(workshop.write("theirs.drl", drl)));
    }

    private void assertRefused(String drl, int line, String what) {
        InputException refusal = catchThrowableOfType(InputException.class, () -> confined(drl));
        assertThat(refusal).isNotNull();
        assertThat(refusal.problem())
                .startsWith("DRL that a suite names may not use")
                .endsWith(what);
        assertThat(refusal.file()).endsWith("theirs.drl");
        assertThat(refusal.line()).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        new java.io.File("marker").exists();                           | java.io.File
        java.net.URI.create("a").getPath();                            | java.net.URI
        ProcessHandle.current();                                       | java.lang.ProcessHandle.current
        Thread.currentThread();                                        | java.lang.Thread.currentThread
        Runnable later = System::gc;                                   | java.lang.System.gc
        System.getenv("A");                                            | java.lang.System.getenv
        System.out.close();                                            | java.io.PrintStream.close
        Integer.getInteger("a");                                       | java.lang.Integer.getInteger
        java.util.Locale.getDefault();                                 | java.util.Locale.getDefault
        List.of(1).parallelStream();                                   | java.util.List.parallelStream
        new java.util.ArrayList<String>() {{ parallelStream(); }};     | java.util.ArrayList.parallelStream
        new Object() { protected void finalize() {} };                 | java.lang.Object.finalize
        game.getClass().getClassLoader();                              | java.lang.Class.getClassLoader
        String.valueOf(Runtime.class);                                 | java.lang.Runtime
        drools.getKieRuntime();                                        | KnowledgeHelper.getKieRuntime
        kcontext.getKnowledgeRuntime();                                | KnowledgeHelper.getKnowledgeRuntime
        io.github.manarete.Engine.builder();                           | io.github.manarete.Engine
        io.github.manarete.internal.files.Home.cache();                 | internal.files.Home
        String copied = org.slf4j.Logger.ROOT_LOGGER_NAME;             | org.slf4j.Logger
        """)
    void aConsequenceIsRefusedAtItsLine(String statement, String what) {
        assertRefused("""
                rule "probe" ruleflow-group "trigger" when Player()
                then
                    int before = 1;
                    %s
                    int after = 2;
                end
                """.formatted(statement), 4, what);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Player(name == System.getProperty("a"))                        | java.lang.System.getProperty
        eval(Boolean.getBoolean("a"))                                  | java.lang.Boolean.getBoolean
        String() from System.getProperty("a")                          | java.lang.System.getProperty
        accumulate(Player(); $n : sum(Integer.getInteger("a")))        | java.lang.Integer.getInteger
        Thread()                                                       | java.lang.Thread
        Player() over window:time(1s)                                  | WindowDefinition.Type.TIME
        """)
    void aConditionIsRefusedAtItsLine(String condition, String what) {
        assertRefused(
                "rule \"probe\" ruleflow-group \"trigger\" when Turn()\n%s\nthen end".formatted(condition), 2, what);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        salience (Integer.getInteger("a", 1))                          | java.lang.Integer.getInteger
        enabled (Boolean.getBoolean("a"))                              | java.lang.Boolean.getBoolean
        timer (int: 1s)                                                | TIMER
        duration 1000                                                  | DURATION
        dialect "mvel" when Player() then System.getenv("a"); end rule "next" ruleflow-group "trigger" | getenv
        """)
    void anAttributeIsRefusedAtItsLine(String attribute, String what) {
        assertRefused(
                "rule \"probe\" ruleflow-group \"trigger\"\n%s\nwhen Player() then end".formatted(attribute), 2, what);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        function String f() { return System.getProperty("a"); }                      | java.lang.System.getProperty
        function void f() { class A { static { System.gc(); } } }                    | java.lang.System.gc
        function void f() { interface A { Object parallelStream(); } ((A) null).parallelStream(); } | parallelStream
        declare Mark n : String = System.getProperty("a") end                        | java.lang.System.getProperty
        declare Mark @role(event) n : int end                                        | @role
        declare enum Mark A, B; end                                                  | declare enum
        declare Mark n : String = "\\u0041" end                                       | in a field's value
        global io.github.manarete.internal.game.referee.Mechanics mechanics;              | referee.Mechanics
        import accumulate org.drools.core.base.accumulators.SumAccumulateFunction s; | import accumulate
        query q() eval(Boolean.getBoolean("a")) end                                  | java.lang.Boolean.getBoolean
        """)
    void aDeclarationIsRefusedAtItsLine(String declaration, String what) {
        assertRefused(
                "// One\n%s\nrule \"r\" ruleflow-group \"trigger\" when Player() then end".formatted(declaration),
                2,
                what);
    }

    @Test
    void compilingInitializesNoClassOfTheHosts() {
        assertRefused("""
                rule "probe" ruleflow-group "trigger" when
                    Player(life == io.github.manarete.internal.drools.rulebase.fixture.Tripwire.Host.LIFE)
                then end
                """, 2, "Tripwire");
        assertThat(Tripwire.TRIPPED).isFalse();
    }

    @Test
    void droolsIsGivenNoAnnotationToEvaluate() {
        RuleBase rules =
                confined("rule \"r\" @cr(\"603.2\") @note(1 + 1) ruleflow-group \"trigger\" when Player() then end");

        assertThat(rules.kieBase().getRule(JavaGenerator.USERS_PACKAGE, "r").getMetaData())
                .containsOnlyKeys("cr");
        assertThat(rules.rules().get(rules.rules().size() - 1).cr()).containsExactly("603.2");
    }

    @Test
    void theRuleLanguageAndTheHarmlessJdkLoad() {
        RuleBase rules = confined("""
                package org.example;
                import java.util.*;
                import java.util.stream.Collectors;
                declare Mark
                    n : int = 1 + 2 @key
                    text : String = "{1}{W}" @position(1)
                end
                function int getLong(int x) { record Pair(int a) {} return Math.max(new Pair(x).a(), 1); }
                query living(int $id) Player($id := id, life > 0) end
                rule "conditions" ruleflow-group "trigger" salience ($p.life) enabled ($p.life > 2) no-loop lock-on-active
                when
                    $p : Player(name matches "A.*", name str[startsWith] "A", life in (1, 2), life > 1.5, $l : life + 1)
                    $o : GameObject(abilities contains $p, abilities[0].keyword == "x", zone == Zone.HAND, id > $l)
                    Ability(behavior#Behavior.Activated.timesEachTurn > 1, source == $o.id || controller != $p.id)
                    eval(getLong($l) > 2)
                    forall(Player(life > 0))
                    (Turn() or Monarch())
                    not Damage()
                    exists GameObject(/abilities[keyword == "a"])
                    AbilityDefinition() from $o.abilities()
                    living(1;)
                then end
                rule "totals" ruleflow-group "trigger"
                when
                    accumulate(Player($l : life); $s : sum($l), $c : count(), $m : max($l), $x : collectSet($l))
                    List(size > 0) from collect(Player())
                    Number() from accumulate(Player($q : life), init(int t = 0;), action(t += $q;), result(t))
                then end
                rule "consequence" ruleflow-group "trigger"
                when
                    $mark : Mark(n > 1)
                    $ability : Ability()
                then
                    modify($mark) { setN(1) };
                    insertLogical(new Mark(0, drools.getRule().getName()));
                    delete($mark);
                    Map<String, Integer> counts = new TreeMap<>();
                    counts.merge("a".toUpperCase(Locale.ROOT), 1, Integer::sum);
                    System.out.println("So far " + counts.keySet().stream().collect(Collectors.joining(",")));
                    switch ($ability.zone()) { case HAND: throw new IllegalStateException(String.format("%d", 1)); }
                    Filter own = (object, scope) -> object.controller() == scope.board().turn().active();
                    game.scope($ability).board().all(Player.class).forEach(player -> player.name().length());
                end
                """);

        assertThat(rules.kieBase().getKiePackage("org.example").getRules()).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void everyBuiltInCardKeepsToTheAllowList() {
        List<Compiled> cards = Precompiled.load().stream()
                .filter(compiled -> compiled.source().first().builtInCard())
                .toList();

        assertThat(cards).hasSizeGreaterThan(70).allSatisfy(card -> {
            Path own = Path.of(Precompiled.class
                            .getResource("/" + card.modelClass().replace('.', '/') + ".class")
                            .toURI())
                    .getParent();
            Map<String, byte[]> classes = new HashMap<>();
            try (Stream<Path> files = Files.walk(own)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    classes.put(file.toString(), Files.readAllBytes(file));
                }
            }
            // Confined DRL is compiled without the metadata of its rules.
            assertThat(ClassInspector.inspect(classes))
                    .extracting(Forbidden::member)
                    .isSubsetOf("metadata");
        });
    }

    @Test
    void aFileThatTheUserNamesTooIsTrustedAndItsCachedClassesAreNot() {
        List<Path> file = List.of(workshop.write("theirs.drl", READS_A_PROPERTY));

        assertThat(builtIn.with(List.of(folder)).withConfined(file).rules())
                .extracting(RuleInfo::name)
                .containsOnlyOnce("reads");
        assertRefused(READS_A_PROPERTY, 2, "getProperty");
    }

    @Test
    void aCachedEntryIsInspectedAgain() {
        List<Path> file = List.of(workshop.write("theirs.drl", READS_A_PROPERTY));
        RuleFiles files = RuleFiles.precompiled(Optional.empty(), workshop.cache());
        Compiled trusted = files.rereadUsers(file, List.of()).users().get(0);
        Source source = trusted.source().trusting(List.of());
        String id = new Fingerprints(new Classes(new ConfinedView(Classes.hostLoader()))).of(source);
        workshop.cache().store(new Compiled(source, id, trusted.modelClass(), trusted.rules(), trusted.classes()));

        assertRefused(READS_A_PROPERTY, 2, "getProperty");
    }

    @Test
    void anEditIsConfinedToo() {
        RuleBase rules = confined("");
        workshop.write("theirs.drl", READS_A_PROPERTY);

        assertThatThrownBy(rules::reloaded).hasMessageContaining("may not use java.lang.System.getProperty");
    }

    @Test
    void sharingAPackageWithTrustedDrlEarnsNoTrust() {
        Path mine = workshop.write("mine.drl", """
                package org.example;
                function String property(String name) { return System.getProperty(name); }
                """);
        Path theirs = workshop.write("theirs.drl", """
                package org.example;
                rule "r" ruleflow-group "trigger" when Player() then property("a"); end
                """);

        assertThatThrownBy(() -> builtIn.with(List.of(mine)).withConfined(List.of(theirs)))
                .isInstanceOfSatisfying(InputException.class, refusal -> {
                    assertThat(refusal.file()).endsWith("mine.drl");
                    assertThat(refusal.problem()).contains("shares a package", "getProperty");
                    assertThat(refusal.hint()).contains("theirs.drl");
                });
    }

    @Test
    void aDeclaredTypeCannotStandForAClassOfTheHosts() {
        assertThatThrownBy(() -> confined("package org.slf4j;\ndeclare MDC n : int end"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("org.slf4j.MDC");
    }
}
