package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Step;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game to set up, the steps to play, and what must be true along the way.
 *
 * @param players in turn order
 * @param mentions the names in it that only the card data and the game can vouch for
 * @param doubts what is suspect in it as it is written
 */
public record Scenario(
        String file,
        int line,
        String name,
        String note,
        List<Name> citations,
        List<String> players,
        Start start,
        long seed,
        Answering answering,
        Given given,
        List<ScenarioStep> steps,
        List<NameUse> mentions,
        List<Doubt> doubts) {

    /**
     * Where the game begins. Turn 0 is before opening hands are drawn (103).
     *
     * @param active null if a player is to choose who takes the first turn (103.1)
     */
    public record Start(int turn, Step step, @Nullable String active) {}

    /** The rule numbers that it demonstrates. */
    public List<String> cites() {
        return citations.stream().map(Name::text).toList();
    }

    /** Those of all its steps. */
    public List<Expectation> expectations() {
        return steps.stream()
                .flatMap(step -> step.instruction() instanceof StepInstruction.Expect expect
                        ? expect.expectations().stream()
                        : Stream.empty())
                .toList();
    }

    /** Whether any step could show the scenario to be wrong. */
    public boolean checksSomething() {
        return steps.stream()
                .map(ScenarioStep::instruction)
                .anyMatch(instruction -> instruction instanceof StepInstruction.Judge
                        || (instruction instanceof StepInstruction.Expect expect
                                && !expect.expectations().isEmpty()));
    }
}
