package io.github.manarete.internal.suite.running;

import static java.util.stream.Collectors.joining;

import io.github.manarete.fact.Answer;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.explaining.Endings;
import io.github.manarete.internal.suite.explaining.Excerpt;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.model.Answering;
import io.github.manarete.internal.suite.model.Doubt;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.names.FailureText;
import io.github.manarete.internal.suite.playing.CardPool;
import io.github.manarete.internal.suite.playing.ChoiceWalk;
import io.github.manarete.internal.suite.playing.OpenQuestions;
import io.github.manarete.internal.suite.playing.Playthrough;
import io.github.manarete.internal.suite.playing.ScenarioFailure;
import io.github.manarete.internal.suite.playing.UnsupportedCards;
import io.github.manarete.internal.suite.playing.Witness;
import io.github.manarete.internal.suite.reading.ScenarioReader;
import io.github.manarete.internal.suite.reading.Suite;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Runs the scenarios of one suite, on its rules and cards. Safe to share between threads. */
public final class SuiteRunner {
    /** The most ways of answering that {@code answering: every} plays. */
    public static final int MOST_PATHS = 2_000;

    private final Suite suite;
    private final Rulebook rulebook;
    private final CardPool cards;
    private final boolean strict;

    public SuiteRunner(Suite suite, Rulebook rulebook) {
        this(suite, rulebook, false);
    }

    /** If {@code strict}, a scenario with a warning is an error. */
    public SuiteRunner(Suite suite, Rulebook rulebook, boolean strict) {
        this.strict = strict;
        this.suite = suite;
        this.rulebook = rulebook;
        this.cards = new CardPool(rulebook.catalogue(), suite);
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    /**
     * Reads one of the suite's scenarios.
     *
     * @throws InputException if it is malformed
     */
    public Scenario read(Suite.Item item) {
        return ScenarioReader.read(item, cards::knows);
    }

    /** What comes of a scenario. Whatever goes wrong in it is in the result, so the others can still run. */
    public ScenarioResult run(Suite.Item item) {
        return run(item, Witness.NONE);
    }

    /** As {@link #run(Suite.Item)}, with a witness of the playing in which open questions get their defaults. */
    public ScenarioResult run(Suite.Item item, Witness witness) {
        return guarded(item, () -> {
            Scenario scenario = read(item);
            if (!scenario.checksSomething()) {
                throw item.node().error("this scenario checks nothing", "Add an expect, can or cannot step.");
            }
            return verdict(item, scenario, witness);
        });
    }

    /** As {@link #run(Suite.Item, Witness)}, but the scenario need check nothing. */
    public ScenarioResult play(Suite.Item item, Witness witness) {
        return guarded(item, () -> verdict(item, read(item), witness));
    }

    /** Finds every way in which a scenario can end. It passes if they were all found within so many paths. */
    public ScenarioResult explore(Suite.Item item, int mostPaths, BiConsumer<Scenario, Endings> found) {
        return guarded(item, () -> {
            Scenario scenario = read(item);
            Endings endings = Endings.of(scenario, rulebook, cards, mostPaths);
            found.accept(scenario, endings);
            if (!endings.complete()) {
                throw item.node()
                        .error(
                                "there are more than " + mostPaths + " ways to answer, so some outcomes may be missing",
                                "Script some of the answers, or raise --paths.");
            }
            return passed(item);
        });
    }

    private ScenarioResult verdict(Suite.Item item, Scenario scenario, Witness witness) {
        List<Doubt> doubts;
        try {
            doubts = Playthrough.play(scenario, rulebook, cards, OpenQuestions.DEFAULTS, witness);
        } catch (ScenarioFailure e) {
            return failed(item, scenario, e, OpenQuestions.DEFAULTS, "");
        }
        ScenarioResult result = scenario.answering() == Answering.EVERY ? everyPath(item, scenario) : passed(item);
        return result.outcome() == Outcome.PASSED && scenario.checksSomething() ? doubted(item, doubts) : result;
    }

    private ScenarioResult doubted(Suite.Item item, List<Doubt> doubts) {
        List<Doubt> errors =
                doubts.stream().filter(doubt -> strict || doubt.fatal()).toList();
        ScenarioResult result = errors.isEmpty()
                ? passed(item)
                : result(
                        item,
                        Outcome.ERROR,
                        errors.get(0).line(),
                        errors.stream()
                                .map(doubt -> doubt.describe(suite.file()))
                                .collect(joining("\n")));
        return result.warned(doubts.stream()
                .filter(doubt -> !errors.contains(doubt))
                .map(doubt -> doubt.describe(suite.file()))
                .toList());
    }

    /** Nothing is put into words until a scenario has failed, so it is played once more to explain it. */
    private ScenarioResult failed(
            Suite.Item item, Scenario scenario, ScenarioFailure failure, OpenQuestions open, String remark) {
        String message = failure.describe(suite.file());
        ScenarioResult result = result(item, Outcome.FAILED, failure.line(), message + remark);
        Transcript transcript = new Transcript(rulebook.rules());
        try {
            Playthrough.play(scenario, rulebook, cards, open, transcript);
        } catch (ScenarioFailure again) {
            return result.explained(Excerpt.of(transcript, message));
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(SuiteRunner.class).debug("The failure could not be explained", e);
        }
        return result;
    }

    private ScenarioResult guarded(Suite.Item item, Supplier<ScenarioResult> work) {
        long began = System.nanoTime();
        return whateverHappens(item, work).taking((System.nanoTime() - began) / 1e6);
    }

    private ScenarioResult whateverHappens(Suite.Item item, Supplier<ScenarioResult> work) {
        try {
            return work.get();
        } catch (UnsupportedCards e) {
            return unsupported(item, e.cards());
        } catch (InputException e) {
            return result(
                    item,
                    Outcome.ERROR,
                    e.file().equals(suite.file()) ? e.line() : item.line(),
                    String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            LoggerFactory.getLogger(SuiteRunner.class).debug("The engine failed", e);
            return result(
                    item,
                    Outcome.ERROR,
                    item.line(),
                    suite.file() + ":" + item.line() + ": the engine failed: " + e
                            + "\nRun it again with --verbose to see where, and report it.");
        }
    }

    private ScenarioResult everyPath(Suite.Item item, Scenario scenario) {
        ChoiceWalk trail = new ChoiceWalk();
        int paths = 0;
        do {
            if (++paths > MOST_PATHS) {
                throw item.node()
                        .error("there are more than " + MOST_PATHS + " ways to answer", "Script some of the answers.");
            }
            List<String> taken = new ArrayList<>();
            List<Answer> given = new ArrayList<>();
            OpenQuestions open = (question, alternatives) -> {
                Answer answer = trail.pick(Answer.class, alternatives);
                taken.add(FailureText.answer(question, answer));
                given.add(answer);
                return answer;
            };
            try {
                Playthrough.play(scenario, rulebook, cards, open, Witness.NONE);
            } catch (ScenarioFailure e) {
                Iterator<Answer> again = given.iterator();
                return failed(
                        item,
                        scenario,
                        e,
                        (question, alternatives) -> again.next(),
                        "\nwith the open questions answered: " + String.join("; ", taken));
            }
        } while (trail.advance());
        return passed(item);
    }

    private ScenarioResult unsupported(Suite.Item item, List<UnsupportedCards.Unread> unread) {
        String message = unread.stream()
                .map(each -> suite.file() + ":" + each.line() + ": " + each.card() + " has text that cannot be played: "
                        + each.text())
                .collect(joining(
                        "\n",
                        "",
                        "\nWrite it in DRL, beginning with: manarete new \""
                                + unread.get(0).card() + '"'));
        List<String> names = unread.stream().map(UnsupportedCards.Unread::card).toList();
        return new ScenarioResult(
                suite.file(), item.name(), Outcome.UNSUPPORTED, unread.get(0).line(), message, names, 0);
    }

    private ScenarioResult passed(Suite.Item item) {
        return result(item, Outcome.PASSED, item.line(), "");
    }

    private ScenarioResult result(Suite.Item item, Outcome outcome, int line, String message) {
        return new ScenarioResult(suite.file(), item.name(), outcome, line, message, List.of(), 0);
    }
}
