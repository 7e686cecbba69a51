package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.legal.Activations;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.suite.answers.Alternatives;
import io.github.manarete.internal.suite.answers.AnswerMatcher;
import io.github.manarete.internal.suite.answers.AnswerQueue;
import io.github.manarete.internal.suite.model.Answering;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScriptedAnswer;
import io.github.manarete.internal.suite.names.Likeness;
import io.github.manarete.internal.suite.names.ReferenceFinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One scenario's game with its queue of answers, both of which can be taken back to an earlier moment. */
final class ScenarioGame {
    private static final int MOST_TURNS = 500;

    /** So many questions may be answered in one step. */
    private static final int MOST_ANSWERS = 250_000;

    private final GameSession game;
    private final Journal journal;
    private final ReferenceFinder referents;
    private final Scenario scenario;
    private final List<GivenAnswer> decisions = new ArrayList<>();
    private AnswerQueue queue = AnswerQueue.EMPTY;
    private int line;
    private int firstTurn;

    /** A moment to go back to. */
    record Mark(Snapshot game, AnswerQueue queue, int decisions, int triggers, int events, int resolved) {}

    ScenarioGame(Scenario scenario, GameSession game, Journal journal, ReferenceFinder referents) {
        this.scenario = scenario;
        this.game = game;
        this.journal = journal;
        this.referents = referents;
    }

    /** Begins a step, or the set-up, whose answers join the queue. */
    void begin(int stepLine, List<ScriptedAnswer> answers) {
        line = stepLine;
        firstTurn = board().turn().number();
        queue = queue.plus(answers);
        decisions.clear();
        journal.beginStep();
    }

    /** The line of the step in hand. */
    int line() {
        return line;
    }

    /** The error for a step that cannot be played as it is written. */
    InputException error(String problem, String hint) {
        return new InputException(scenario.file(), line, problem, hint);
    }

    boolean strict() {
        return scenario.answering() == Answering.STRICT;
    }

    GameSession game() {
        return game;
    }

    Board board() {
        return game.board();
    }

    Journal journal() {
        return journal;
    }

    ReferenceFinder referents() {
        return referents;
    }

    AnswerQueue queue() {
        return queue;
    }

    void queue(AnswerQueue value) {
        queue = value;
    }

    /** The answers given in this step. */
    List<GivenAnswer> decisions() {
        return Collections.unmodifiableList(decisions);
    }

    boolean over() {
        return game.question() == null;
    }

    /** The question that the game waits on. Once the game is over, whatever needs one is refused. */
    Question question() {
        Question question = game.question();
        if (question == null) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
        return question;
    }

    boolean asks(Question.Kind kind) {
        return !over() && question().kind() == kind;
    }

    /** Whether the game is over, or waits for nothing but the next step. */
    boolean atRest() {
        return over() || asks(Question.Kind.PRIORITY) || asks(Question.Kind.CONTINUE);
    }

    AnswerMatcher fitting() {
        return new AnswerMatcher(question(), board(), referents, answer -> new Choices(game.controls()).legal(answer));
    }

    Likeness likeness(Entity entity) {
        return Likeness.of(entity, board(), referents);
    }

    Stream<Answer> alternatives() {
        return Alternatives.of(question(), board(), referents);
    }

    /** Gives an answer. If the engine refuses it, it stays among the {@link #decisions()} until a rewind. */
    void answer(Answer answer, GivenAnswer.Origin origin) {
        if (decisions.size() > MOST_ANSWERS) {
            throw error(
                    "over the limit of " + MOST_ANSWERS + " questions in one step", "Go fewer turns ahead at a time.");
        }
        if (board().turn().number() - firstTurn > MOST_TURNS) {
            throw error("over the limit of " + MOST_TURNS + " turns in one step", "Go fewer turns ahead at a time.");
        }
        GivenAnswer decision = new GivenAnswer(question(), answer, origin);
        decisions.add(decision);
        journal.witness().deciding(decision);
        game.answer(answer);
        journal.stopIfEndless();
    }

    Mark mark() {
        return new Mark(
                game.snapshot(),
                queue,
                decisions.size(),
                journal.triggered().size(),
                journal.events().size(),
                journal.resolved());
    }

    void rewind(Mark mark) {
        game.restore(mark.game());
        queue = mark.queue();
        decisions.subList(mark.decisions(), decisions.size()).clear();
        journal.rewind(mark.triggers(), mark.events(), mark.resolved());
    }

    /** Does something that takes back its false starts, and only then lets the witness see what is left of it. */
    <T> T rehearsed(Supplier<T> work) {
        Witness witness = journal.witness();
        if (witness.equals(Witness.NONE)) {
            return work.get();
        }
        Mark start = mark();
        T result;
        journal.passOnTo(Witness.NONE);
        try {
            result = work.get();
        } finally {
            journal.passOnTo(witness);
        }
        AnswerQueue left = queue;
        List<GivenAnswer> made = List.copyOf(decisions.subList(start.decisions(), decisions.size()));
        rewind(start);
        made.forEach(decision -> answer(decision.answer(), decision.origin()));
        queue = left;
        return result;
    }

    /** An object with the special actions that turn it face up or unlock it after its abilities. */
    GameObject withSpecialActions(GameObject object) {
        return Activations.withSpecialActions(game.controls(), object);
    }
}
