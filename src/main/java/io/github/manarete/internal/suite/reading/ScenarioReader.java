package io.github.manarete.internal.suite.reading;

import io.github.manarete.fact.Step;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.Answering;
import io.github.manarete.internal.suite.model.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Reads one scenario of a suite. */
public final class ScenarioReader {
    private static final List<String> DEFAULT_PLAYERS = List.of("alice", "bob");
    private static final int MAX_PLAYERS = 20;

    private ScenarioReader() {}

    /**
     * The scenario. {@code isCard} tells where a name that lacks its quotes begins and ends.
     *
     * @throws InputException if it is malformed
     */
    public static Scenario read(Suite.Item item, Predicate<String> isCard) {
        Node node = item.node();
        Fields fields = new Fields(node, "a scenario", Keys.SCENARIO);
        String name = Values.text(fields.required("name"));
        if (item.namesake() > 0) {
            throw node.error("the scenario on line " + item.namesake() + " has the same name", "Rename one of them.");
        }
        fields.get("tags").ifPresent(tags -> Values.list(tags, Values::text));
        List<String> players = fields.or("players", ScenarioReader::players, DEFAULT_PLAYERS);
        Names names = new Names(players, isCard);
        ActionReader actions = new ActionReader(names);
        AnswerReader answers = new AnswerReader(names, actions);
        StepReader steps = new StepReader(names, actions, answers);
        Node blank = new Node.Scalar(node.file(), node.line(), "", true);
        Scenario.Start start = start(fields.get("start").orElse(blank), names);
        return new Scenario(
                node.file(),
                node.line(),
                name,
                fields.or("note", Values::anyText, ""),
                fields.or("cites", cites -> Values.list(cites, Names::name), List.of()),
                players,
                start,
                fields.or("seed", seed -> Values.number(seed, Long.MIN_VALUE, Long.MAX_VALUE), 0L),
                fields.or("answering", ScenarioReader::answering, Answering.CHECKED),
                new GivenReader(names, answers, start.turn() == 0)
                        .read(fields.get("given").orElse(blank)),
                fields.or("steps", list -> Values.list(list, steps::read), List.of()),
                names.mentions(),
                steps.doubts());
    }

    private static List<String> players(Node node) {
        List<String> players = Values.list(node, Values::text);
        if (players.size() < 2 || players.size() > MAX_PLAYERS) {
            throw node.error("a game has from 2 to " + MAX_PLAYERS + " players", "List them in turn order.");
        }
        Set<String> taken = new HashSet<>();
        for (String player : players) {
            String folded = Spelling.fold(player);
            if (Keys.EXPECT.contains(folded) || folded.equals("answers")) {
                throw node.error("\"" + player + "\" is a key of the format", "Give the player another name.");
            }
            if (!taken.add(folded)) {
                throw node.error("two players are called \"" + player + "\"", "Give one of them another name.");
            }
        }
        return players;
    }

    private static Scenario.Start start(Node node, Names names) {
        Fields start = new Fields(node, "\"start\"", Keys.START);
        List<String> players = names.players();
        int turn = start.or("turn", Terms::startingTurn, 1);
        if (turn == 0 && start.states("step")) {
            throw start.required("step").error("turn 0 has no steps", "Leave out \"step\", and use goto.");
        }
        boolean chosen = start.or("choose-first", Values::flag, false);
        if (chosen && (turn != 0 || start.states("active"))) {
            throw start.required("choose-first")
                    .error(
                            "who plays first is chosen only in turn 0, and with no \"active\"",
                            "Write start: {turn: 0, choose-first: true}.");
        }
        return new Scenario.Start(
                turn,
                start.or("step", Terms::step, turn == 0 ? Step.UNTAP : Step.MAIN1),
                chosen ? null : start.or("active", names::player, players.get(0)));
    }

    private static Answering answering(Node node) {
        return Values.oneOf(node, "way of answering", List.of(Answering.values()), value -> value.name()
                .toLowerCase(Locale.ROOT));
    }
}
