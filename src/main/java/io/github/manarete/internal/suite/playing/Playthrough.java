package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.expecting.Mismatch;
import io.github.manarete.internal.suite.model.Answering;
import io.github.manarete.internal.suite.model.Doubt;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.ScriptedAnswer;
import io.github.manarete.internal.suite.names.FailureText;
import io.github.manarete.internal.suite.names.ReferenceFinder;
import io.github.manarete.internal.suite.names.Typos;
import io.github.manarete.internal.suite.names.UnknownWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a scenario once, from its set-up to its last step. */
public final class Playthrough {
    private final Scenario scenario;
    private final ScenarioGame table;
    private final Respondent respondent;
    private final StepRunner steps;
    private final VacuityCheck vacuity;
    private final Set<String> seen = new HashSet<>();

    private Playthrough(Scenario scenario, ScenarioGame table, OpenQuestions open, VacuityCheck vacuity) {
        this.vacuity = vacuity;
        this.scenario = scenario;
        this.table = table;
        this.respondent = new Respondent(table, open);
        this.steps = new StepRunner(table, respondent, vacuity);
    }

    /**
     * Returns if every step was legal and every expectation held, with any reasons to think that an accident.
     *
     * @throws ScenarioFailure if the game went otherwise
     * @throws UnsupportedCards if a card cannot be played
     * @throws InputException if the scenario names what does not exist, or the engine's rules fail in it
     */
    public static List<Doubt> play(
            Scenario scenario, Rulebook rulebook, CardPool cards, OpenQuestions open, Witness witness) {
        GivenPosition setUp = new GivenPosition(scenario, cards);
        Typos typos = new Typos(
                scenario, cards::knows, rulebook.catalogue().compiler().glossary());
        Journal journal = new Journal(witness);
        Playthrough playthrough = null;
        RuntimeException problem = null;
        List<Doubt> doubts = new ArrayList<>(scenario.doubts());
        try (GameSession game = rulebook.start(setUp.position(), setUp.extras(), journal, true)) {
            game.referTo(cards);
            ScenarioGame table = new ScenarioGame(scenario, game, journal, setUp.referents());
            VacuityCheck vacuity = new VacuityCheck(scenario, table, setUp.cards(), cards::knows);
            playthrough = new Playthrough(scenario, table, open, vacuity);
            playthrough.play(typos.any());
            doubts.addAll(vacuity.doubts());
            doubts.addAll(new UnknownWords(scenario, setUp.cards(), rulebook).doubts(vacuity.counters()));
        } catch (ScenarioFailure | InputException e) {
            problem = e;
        } catch (RuleFailure e) {
            int line = playthrough == null ? scenario.given().line() : playthrough.table.line();
            throw new InputException(scenario.file(), line, 0, String.valueOf(e.getMessage()), "", e);
        }
        // A typo is the likelier cause of whatever else went wrong.
        typos.check(setUp.cards(), playthrough == null ? Set.of() : playthrough.seen, cards::names);
        if (problem != null) {
            throw problem;
        }
        return doubts.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Doubt::line))
                .toList();
    }

    private void play(boolean noteWords) {
        Witness witness = table.journal().witness();
        witness.began(scenario, table.board());
        try {
            during(scenario.given().line(), scenario.given().answers(), respondent::settle, noteWords);
            table.referents().setUpIsComplete(table.board());
            for (ScenarioStep step : scenario.steps()) {
                witness.stepBegins(step);
                during(step.line(), step.answers(), () -> vacuity.watch(step, () -> steps.play(step)), noteWords);
            }
            requireNoneLeftOver();
        } finally {
            witness.ended();
        }
    }

    private void during(int line, List<ScriptedAnswer> answers, Runnable work, boolean noteWords) {
        table.begin(line, answers);
        try {
            work.run();
        } catch (IllegalAnswerException e) {
            throw new ScenarioFailure(line, "this step", "legal", String.valueOf(e.getMessage()));
        } catch (ScenarioFailure e) {
            throw e.inStep(line);
        } finally {
            if (noteWords) {
                noteWords();
            }
        }
        if (table.strict()) {
            requireNoDefault();
        }
    }

    private void requireNoDefault() {
        for (GivenAnswer decision : table.decisions()) {
            if (decision.origin() == GivenAnswer.Origin.DEFAULT) {
                throw new ScenarioFailure(
                        table.line(),
                        "answering: strict",
                        "an answer when " + FailureText.question(decision.question(), table.board()),
                        "none that fits");
            }
        }
    }

    private void requireNoneLeftOver() {
        List<ScriptedAnswer> left = table.queue().leftOver();
        if (scenario.answering() != Answering.LOOSE && !left.isEmpty()) {
            throw new ScenarioFailure(left.stream()
                    .map(answer -> new Mismatch(
                            answer.line(), "the answer " + answer, "used", "left over: it fitted no question"))
                    .toList());
        }
    }

    /** Keeps the words that came up in the game, which are therefore no typos. */
    private void noteWords() {
        Board board = table.board();
        Stream.concat(
                        ReferenceFinder.everything(board).stream(),
                        board.all(LastKnown.class).stream().map(LastKnown::object))
                .forEach(object -> {
                    seen.add(object.token() ? ReferenceFinder.withoutToken(object.name()) : object.name());
                    seen.addAll(object.characteristics().typeLine().subtypes());
                    object.abilities().forEach(ability -> seen.add(ability.keyword()));
                });
        for (GivenAnswer decision : table.decisions()) {
            decision.question().options().forEach(option -> seen.add(FailureText.option(option)));
        }
    }
}
