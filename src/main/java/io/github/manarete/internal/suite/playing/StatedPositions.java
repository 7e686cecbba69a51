package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.game.turn.SetUp;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.reading.ScenarioReader;
import io.github.manarete.internal.suite.reading.Suite;
import java.util.ArrayList;
import java.util.List;

/** Reads a position that is written as a scenario's is, for a game that is then played through the game API. */
public final class StatedPositions {
    private StatedPositions() {}

    /**
     * @param keys a map with a scenario's {@code players}, {@code start}, {@code seed} and {@code given}
     * @throws InputException if it is malformed, or has what a {@link Position} cannot hold
     */
    public static Position read(Node keys, CardLookup cards) {
        Node.Scalar name = new Node.Scalar(keys.file(), keys.line(), "name", true);
        List<Node.Pair> pairs = new ArrayList<>(((Node.Mapping) keys).pairs());
        pairs.add(new Node.Pair(name, name));
        Node named = new Node.Mapping(keys.file(), keys.line(), pairs, false);
        Scenario scenario = ScenarioReader.read(new Suite.Item("", List.of(), named, 0), cards::knows);
        GivenPosition given = new GivenPosition(scenario, cards);
        Position position = given.position();
        if (!scenario.given().answers().isEmpty() || !given.extras().equals(SetUp.Extras.NONE)) {
            throw keys.error("\"answers\", \"opening-hand\" and \"paired-with\" are only for suites", "Take them out.");
        }
        return position;
    }
}
