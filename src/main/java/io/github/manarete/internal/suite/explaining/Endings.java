package io.github.manarete.internal.suite.explaining;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.internal.host.explain.BoardView;
import io.github.manarete.internal.host.explain.Moment;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.model.Answering;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.StepInstruction;
import io.github.manarete.internal.suite.playing.CardPool;
import io.github.manarete.internal.suite.playing.ChoiceWalk;
import io.github.manarete.internal.suite.playing.GivenAnswer;
import io.github.manarete.internal.suite.playing.Playthrough;
import io.github.manarete.internal.suite.playing.ScenarioFailure;
import io.github.manarete.internal.suite.playing.Witness;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every way in which a scenario can end, whatever is answered to the questions that it leaves open.
 *
 * @param distinct in the order in which they were found, so the first is where the defaults lead
 * @param paths how many ways of answering were played
 * @param complete false if there are more ways than that
 */
public record Endings(List<Ending> distinct, int paths, boolean complete) {
    /**
     * One end state.
     *
     * @param stopped why the steps could not all be played; empty if they were
     * @param way the answers of the first path that leads there
     * @param paths how many paths do
     */
    public record Ending(BoardView board, String stopped, List<String> way, int paths) {}

    /** Plays the scenario without its expectations, along at most so many paths. */
    public static Endings of(Scenario scenario, Rulebook rulebook, CardPool cards, int mostPaths) {
        Scenario bare = withoutChecks(scenario);
        Map<Map.Entry<BoardView, String>, Ending> found = new LinkedHashMap<>();
        ChoiceWalk trail = new ChoiceWalk();
        int paths = 0;
        boolean more = true;
        for (; more && paths < mostPaths; paths++) {
            Ending ending = play(bare, rulebook, cards, trail);
            found.merge(
                    Map.entry(ending.board(), ending.stopped()),
                    ending,
                    (first, next) -> new Ending(first.board(), first.stopped(), first.way(), first.paths() + 1));
            more = trail.advance();
        }
        return new Endings(List.copyOf(found.values()), paths, !more);
    }

    private static Ending play(Scenario scenario, Rulebook rulebook, CardPool cards, ChoiceWalk trail) {
        Follower follower = new Follower();
        String stopped = "";
        try {
            Playthrough.play(
                    scenario,
                    rulebook,
                    cards,
                    (question, alternatives) -> trail.pick(Answer.class, alternatives),
                    follower);
        } catch (ScenarioFailure e) {
            stopped = e.describe(scenario.file());
        }
        return new Ending(Objects.requireNonNull(follower.end), stopped, List.copyOf(follower.way), 1);
    }

    private static Scenario withoutChecks(Scenario scenario) {
        List<ScenarioStep> steps = scenario.steps().stream()
                .map(step -> step.instruction() instanceof StepInstruction.Expect
                                || step.instruction() instanceof StepInstruction.Judge
                        ? new ScenarioStep(
                                step.line(),
                                new StepInstruction.Expect(List.of()),
                                step.instruction() instanceof StepInstruction.Judge ? List.of() : step.answers())
                        : step)
                .toList();
        return new Scenario(
                scenario.file(),
                scenario.line(),
                scenario.name(),
                scenario.note(),
                scenario.citations(),
                scenario.players(),
                scenario.start(),
                scenario.seed(),
                Answering.LOOSE,
                scenario.given(),
                steps,
                scenario.mentions(),
                scenario.doubts());
    }

    private static final class Follower implements Witness {
        private final List<String> way = new ArrayList<>();
        private @Nullable Board board;
        private @Nullable BoardView end;

        @Override
        public void began(Scenario scenario, Board live) {
            board = live;
        }

        @Override
        public void deciding(GivenAnswer decision) {
            if (decision.origin() == GivenAnswer.Origin.DEFAULT) {
                way.add(Instructions.inWords(decision, Objects.requireNonNull(board)));
            }
        }

        @Override
        public void ended() {
            end = Moment.of(Objects.requireNonNull(board)).view();
        }
    }
}
