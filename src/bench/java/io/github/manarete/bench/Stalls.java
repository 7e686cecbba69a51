package io.github.manarete.bench;

import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Big boards of invented cards, each at one size and at ten times that. Ten times the attackers and the blockers make a
 * hundred times the options to block.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Xmx3g"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 2, time = 2)
public class Stalls {
    private static final String CARDS = String.join(
            "\n",
            enchantment("Battle Hymn", "Creatures you control get +1/+1."),
            enchantment("War Drums", "Creatures you control have menace."),
            enchantment(
                    "Great Brawl",
                    "All creatures attack each combat if able.\\nAll creatures block each combat if able."),
            enchantment("Black Sky", "If a land is tapped for mana, it produces {B} instead of any other type."),
            enchantment("Red Sky", "If a land is tapped for mana, it produces {R} instead of any other type."),
            enchantment("White Sky", "If a land is tapped for mana, it produces {W} instead of any other type."),
            enchantment(
                    "Thin Sky", "If a land is tapped for mana, it produces {U} instead of any other type and amount."),
            enchantment(
                    "Pale Sky", "If a land is tapped for mana, it produces colorless mana instead of any other type."),
            enchantment("Grey Sky", "If a land is tapped for mana, it produces colorless mana instead of black mana."),
            enchantment(
                    "Double Spring",
                    "If you tap a permanent for mana, it produces twice as much of that mana instead."),
            """
            {"name": "Mirror Pond", "type_line": "Land", \
            "oracle_text": "{T}: Add one mana of any type that a land you control could produce."}
            {"name": "Sprout", "mana_cost": "{G}", "type_line": "Creature — Plant", "power": "1", "toughness": "1", \
            "oracle_text": "Whenever a land you control enters, put a +1/+1 counter on this creature."}
            {"name": "Lynx", "mana_cost": "{W}", "type_line": "Creature — Cat", "power": "1", "toughness": "1", \
            "oracle_text": "Whenever a land you control enters, this creature gets +1/+1 until end of turn."}
            {"name": "Swarm", "mana_cost": "{G}", "type_line": "Creature — Insect", "power": "1", "toughness": "1", \
            "oracle_text": "Whenever a land you control enters, create a token that's a copy of this creature."}
            """);

    /** A scenario, played from its set-up on. */
    @State(Scope.Thread)
    public static class Script {
        @Param({"attack", "menace", "required", "lands", "swarm", "anthem", "counters", "pumps"})
        public String of;

        @Param({"1", "10"})
        public int times;

        SuiteRunner runner;
        Suite.Item scenario;

        @Setup
        public void read() throws IOException {
            Suite suite = fromFile(".yaml", "scenarios:\n- name: it\n" + text().indent(2), SuiteReader::read);
            scenario = suite.scenarios().get(0);
            runner = fromFile(".jsonl", CARDS, file -> {
                CardSource cards = CardSource.gathered(List.of(file), false, warning -> {});
                return new SuiteRunner(suite, new Rulebook(RuleBase.builtIn(), cards));
            });
        }

        private String text() {
            return switch (of) {
                case "attack" -> """
                        given: {alice: {battlefield: [%1$d Grizzly Bears]}, bob: {life: 90000}}
                        steps: [{attack: [%1$d Grizzly Bears]}, {goto: main2}, {expect: {bob: {life: %2$d}}}]
                        """.formatted(600 * times, 90_000 - 1_200 * times);
                case "menace" -> """
                        given:
                          alice: {battlefield: [War Drums, %1$d Grizzly Bears]}
                          bob: {life: 9000, battlefield: [%1$d Gray Ogre]}
                        steps: [{attack: [%1$d Grizzly Bears]}, {goto: main2}, {expect: {bob: {life: %2$d}}}]
                        """.formatted(100 * times, 9_000 - 200 * times);
                case "required" -> """
                        given:
                          alice: {battlefield: [War Drums, Great Brawl, %1$d Grizzly Bears]}
                          bob: {battlefield: [%2$d Gray Ogre]}
                        steps: [{goto: blockers}, {expect: {objects: [{card: Gray Ogre, is: [blocking], count: %2$d}]}}]
                        """.formatted(20 * times, 20 * times + 1);
                case "lands" -> """
                        given: {alice: {battlefield: [%d Forest]}}
                        steps: [{expect: {turn: 1}}]
                        """.formatted(900 * times);
                case "anthem" -> """
                    given: {alice: {battlefield: [Battle Hymn, {token: 1/1 white Soldier creature, count: %1$d}]}}
                    steps: [{expect: {objects: [{card: Soldier, pt: 2/2, count: %1$d}]}}]
                    """.formatted(600 * times);
                case "counters", "pumps" ->
                    """
                    given: {alice: {battlefield: [%1$s], hand: [%2$d Forest]}}
                    steps:
                    - {move: [%2$d Forest], to: battlefield}
                    - resolve: all
                    - expect: {objects: [{card: %1$s, pt: %3$d/%3$d}]}
                    """.formatted(of.equals("pumps") ? "Lynx" : "Sprout", 32 * times, 32 * times + 1);
                default ->
                    "given: {alice: {battlefield: [%d Swarm], hand: [7 Forest]}}\nsteps:\n".formatted(times)
                            + "- {move: [{card: Forest, in: hand}], to: battlefield}\n- resolve: all\n".repeat(7)
                            + "- expect: {alice: {battlefield: {Swarm: %d}}}\n".formatted(128 * times);
            };
        }
    }

    /** A host's game that waits for attackers or blockers. */
    @State(Scope.Thread)
    public static class Declaring {
        @Param({"attack", "menace", "required"})
        public String of;

        @Param({"1", "10"})
        public int times;

        Game game;
        Answer legal;

        @Setup
        public void start() throws IOException {
            Table table = new Table();
            game = switch (of) {
                case "attack" -> table.with(1, 600 * times, "Grizzly Bears").start();
                case "menace" ->
                    table.with(1, 1, "War Drums")
                            .with(1, 100 * times, "Grizzly Bears")
                            .with(2, 100 * times, "Gray Ogre")
                            .start();
                default ->
                    table.with(1, 1, "War Drums", "Great Brawl")
                            .with(1, 20 * times, "Grizzly Bears")
                            .with(2, 20 * times + 1, "Gray Ogre")
                            .start();
            };
            Question.Kind wanted = of.equals("attack") ? Question.Kind.ATTACKERS : Question.Kind.BLOCKERS;
            for (Question asked = game.question().orElseThrow();
                    asked.kind() != wanted;
                    asked = game.question().orElseThrow()) {
                game.answer(
                        asked.kind() == Question.Kind.PRIORITY
                                ? Action.PASS
                                : new Answer.Picks(
                                        IntStream.range(0, asked.max()).boxed().toList()));
            }
            legal = game.legalAnswers().random(1);
        }
    }

    /** Lands that ask what the others could produce, under seven or seventy effects that replace their mana. */
    @State(Scope.Thread)
    public static class Replaced {
        @Param({"1", "10"})
        public int times;

        Table table;

        @Setup
        public void lay() throws IOException {
            table = new Table()
                    .with(1, times, "Black Sky", "Red Sky", "White Sky", "Thin Sky", "Pale Sky", "Grey Sky")
                    .with(1, 1, "Double Spring", "Forest", "Swamp", "Mirror Pond", "Mirror Pond")
                    // More that double would overflow the pool.
                    .with(1, times - 1, "Black Sky")
                    .with(1, Zone.HAND, "Gray Ogre");
        }
    }

    @Benchmark
    public ScenarioResult play(Script script) {
        ScenarioResult result = script.runner.run(script.scenario);
        if (result.outcome() != Outcome.PASSED) {
            throw new IllegalStateException(result.message());
        }
        return result;
    }

    @Benchmark
    public Answer random(Declaring declaring) {
        return declaring.game.legalAnswers().random(1);
    }

    @Benchmark
    public List<Integer> picksAfter(Declaring declaring) {
        return declaring.game.legalAnswers().picksAfter(List.of(0));
    }

    @Benchmark
    public boolean contains(Declaring declaring) {
        return declaring.game.legalAnswers().contains(declaring.legal);
    }

    /** In a new game each time, since a game remembers what its permanents could produce. */
    @Benchmark
    public List<Action> actionsUnderReplacedMana(Replaced replaced) {
        try (Game game = replaced.table.start()) {
            return game.legalAnswers().actionsAndManaAbilities();
        }
    }

    private static final class Table {
        private final Engine engine;
        private final List<Position.Placement> cards = new ArrayList<>();

        Table() throws IOException {
            engine = fromFile(
                    ".jsonl", CARDS, file -> Engine.builder().cards(file).build());
        }

        Table with(int player, int count, String... permanents) {
            for (String name : permanents) {
                cards.addAll(
                        Collections.nCopies(count, Position.Placement.of(engine.card(name), player, Zone.BATTLEFIELD)));
            }
            return this;
        }

        Table with(int player, Zone zone, String card) {
            cards.add(Position.Placement.of(engine.card(card), player, zone));
            return this;
        }

        Game start() {
            return engine.start(new Position(
                    Stream.of("one", "two")
                            .map(name -> new Position.Seat(name, 20, Mana.NONE, Map.of(), 0))
                            .toList(),
                    Turn.of(1, 1, Step.MAIN1),
                    0,
                    cards,
                    List.of()));
        }
    }

    private static String enchantment(String name, String text) {
        return """
                {"name": "%s", "mana_cost": "{3}", "type_line": "Enchantment", "oracle_text": "%s"}\
                """.formatted(name, text);
    }

    private static <T> T fromFile(String ending, String text, Function<Path, T> reader) throws IOException {
        Path file = Files.writeString(Files.createTempFile("stalls", ending), text);
        file.toFile().deleteOnExit();
        return reader.apply(file);
    }
}
