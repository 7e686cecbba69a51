package io.github.manarete.internal.corpus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Every two cards that add or suppress triggers, side by side. Each pair plays the same events before four watchers
 * that trigger on all of them, and the counts follow from 603.2d and {@code doublers.tsv} alone.
 */
class DoublerPairsTest {
    private static final List<String> WATCHERS = List.of("Paragon", "Colossus", "Blade", "Rival");

    /** Paragon is whatever a card may ask of an ability's source, and the others are near misses. Rival is bob's. */
    private static final String HEAD = """
            cards:
              - name: Colossus
                mana_cost: "{W}"
                type_line: Creature — Giant
                power: "3"
                toughness: "3"
                oracle_text: &watching "%s"
              - {name: Blade, mana_cost: "{W}", type_line: Artifact — Equipment, oracle_text: *watching}
              - name: Paragon
                mana_cost: "{1}"
                type_line: &everything Legendary Enchantment Creature — Shrine Doctor Ally Ninja Shaman Elemental Giant
                power: "1"
                toughness: "1"
                oracle_text: *watching
              - {name: Rival, mana_cost: "{1}", type_line: *everything, power: "1", toughness: "1", oracle_text: *watching}
              - {name: Wayside Shrine, mana_cost: "{W}", type_line: Enchantment — Shrine}
            scenarios:
            """.formatted(Stream.of(
                    "another permanent enters",
                    "another permanent is put into a graveyard from the battlefield",
                    "a player casts a spell",
                    "a player draws a card",
                    "a creature attacks",
                    "a creature deals combat damage to a player",
                    "a creature is dealt damage",
                    "a permanent is turned face up")
            .map("Whenever %s, you gain 1 life."::formatted)
            .collect(joining("\\n")));

    private static final String GIVEN = """
              - name: "%s"
                given:
                  alice:
                    pool: UUUUUUU
                    battlefield: [Paragon, Colossus, %s, 4 Wayside Shrine, Hill Giant, Prodigal Pyromancer, Island, Plains,
                      {card: Daru Mender, face-down: true, as: morph}]
                    hand: [Reach Through Mists, Grizzly Bears, Fugitive Wizard, Storm Crow, "Isamaru, Hound of Konda",
                      Sol Ring, Forest, Fervor]
                  bob: {battlefield: [Rival], hand: [Prodigal Sorcerer]}
                  answers: [%s]
                steps:
            """;

    /** Triggers are left on the stack where the next event allows it, since resolving them takes most of the time. */
    private static final List<Event> EVENTS = List.of(
            new Event("attacks", "attack: [Hill Giant]"),
            new Event("combat-damage", "goto: damage"),
            new Event("casts", "cast: Reach Through Mists"),
            new Event("draws", "resolve: all"),
            new Event("is-damaged", "{activate: Prodigal Pyromancer, targets: [Hill Giant]}", "resolve: 1"),
            new Event("turns-face-up", "{activate: morph, ability: morph}"),
            Event.moving("enters-creature", "Grizzly Bears", "battlefield"),
            Event.moving("enters-wizard", "Fugitive Wizard", "battlefield"),
            Event.moving("enters-their-wizard", "Prodigal Sorcerer", "battlefield"),
            Event.moving("enters-bird", "Storm Crow", "battlefield"),
            Event.moving("enters-legend", "Isamaru, Hound of Konda", "battlefield"),
            Event.moving("enters-artifact", "Sol Ring", "battlefield"),
            Event.moving("enters-land", "Forest", "battlefield"),
            Event.moving("enters-enchantment", "Fervor", "battlefield"),
            Event.moving("dies-creature", "Grizzly Bears", "graveyard"),
            Event.moving("dies-artifact", "Sol Ring", "graveyard"));

    private static final String CLOUD = "Cloud, Midgar Mercenary";
    private static final String MASAMUNE = "The Masamune";
    private static final String ROOM = "Mirror Room // Fractured Realm";

    private record Event(String name, List<String> steps) {
        Event(String name, String... steps) {
            this(name, List.of(steps));
        }

        static Event moving(String name, String card, String zone) {
            return new Event(name, "{move: [\"%s\"], to: %s}".formatted(card, zone));
        }
    }

    private record Row(String card, boolean suppresses, List<String> events, List<String> watchers, String answer) {
        static Row of(String line) {
            String[] cells = (line + "\t").split("\t", -1);
            return new Row(
                    cells[0],
                    cells[1].equals("never"),
                    List.of(cells[2].split(" ", -1)),
                    List.of(cells[3].split(" ", -1)),
                    cells[4]);
        }

        boolean applies(Event event, String watcher) {
            return events.stream()
                            .anyMatch(each -> each.equals("*") || event.name().startsWith(each))
                    && (watchers.contains(watcher) || (watchers.contains("ours") && !watcher.equals("Rival")));
        }
    }

    @Test
    void theTableHasEveryCardOfBothFamilies() throws IOException {
        assertThat(cards(table()))
                .containsExactlyInAnyOrderElementsOf(Families.cards(family -> family.endsWith("-triggers")));
    }

    @TestFactory
    Stream<DynamicTest> eachAddsOneAndSuppressionWins() throws IOException {
        Runners runners = Shared.runners();
        List<Row> table = table();
        List<String> cards = cards(table);
        StringBuilder text = new StringBuilder(HEAD);
        for (int second = 1; second < cards.size(); second++) {
            for (int first = 0; first < second; first++) {
                List<String> pair = List.of(cards.get(first), cards.get(second));
                text.append(scenario(
                        pair,
                        table.stream().filter(row -> pair.contains(row.card())).toList()));
            }
        }
        Suite suite = SuiteReader.read(Path.of("doubler-pairs.yaml"), text.toString());
        SuiteRunner runner = runners.of(suite);
        return suite.scenarios().stream()
                .map(item -> DynamicTest.dynamicTest(item.name(), () -> {
                    ScenarioResult result = runner.run(item);

                    assertThat(result.outcome()).as(result::report).isEqualTo(Outcome.PASSED);
                }));
    }

    private static long times(List<Row> rows, Event event, String watcher) {
        List<Row> applying =
                rows.stream().filter(row -> row.applies(event, watcher)).toList();
        return applying.stream().anyMatch(Row::suppresses) ? 0 : 1 + applying.size();
    }

    private static String scenario(List<String> pair, List<Row> rows) {
        List<String> steps = new ArrayList<>();
        if (pair.contains(ROOM)) {
            steps.add("{activate: room, ability: Fractured Realm}");
        }
        Map<String, Long> soFar = new TreeMap<>();
        for (Event event : EVENTS) {
            WATCHERS.forEach(watcher -> soFar.merge(watcher, times(rows, event, watcher), Long::sum));
            steps.addAll(event.steps());
            steps.add("expect: {triggered: %s}".formatted(soFar.toString().replace("=", ": ")));
        }
        String permanents = pair.stream().map(DoublerPairsTest::entry).collect(joining(", "))
                + (pair.contains(CLOUD) ? ", {card: Blade, attached-to: cloud}" : ", Blade");
        String answers = rows.stream()
                .filter(row -> !row.answer().isEmpty())
                .map(row -> "{choose: %s}".formatted(row.answer()))
                .collect(joining(", "));
        return GIVEN.formatted(String.join(" + ", pair), permanents, answers)
                + steps.stream().map("      - %s\n"::formatted).collect(joining());
    }

    private static String entry(String card) {
        String more =
                switch (card) {
                    case CLOUD -> ", as: cloud";
                    case ROOM -> ", as: room";
                    case MASAMUNE -> ", attached-to: Paragon";
                    default -> "";
                };
        return "{card: \"%s\"%s}".formatted(card, more);
    }

    private static List<Row> table() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/doublers.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(Row::of)
                .toList();
    }

    private static List<String> cards(List<Row> table) {
        return table.stream().map(Row::card).distinct().toList();
    }
}
