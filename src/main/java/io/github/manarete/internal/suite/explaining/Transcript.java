package io.github.manarete.internal.suite.explaining;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.game.engine.Answers;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.game.engine.Observers;
import io.github.manarete.internal.host.explain.HouseRuleNotes;
import io.github.manarete.internal.host.explain.Moment;
import io.github.manarete.internal.host.explain.Narrator;
import io.github.manarete.internal.host.explain.Remark;
import io.github.manarete.internal.suite.model.GivenEntry;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.playing.GivenAnswer;
import io.github.manarete.internal.suite.playing.Witness;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A witness that takes down one playing of a scenario, step by step. */
public final class Transcript implements Witness, Observers {
    /** The most remarks that are kept. Of a longer game, they are the last. */
    public static final int MOST_KEPT = 5_000;

    private final Narrator narrator;

    private final Deque<Passage> passages = new ArrayDeque<>();
    private final Map<Integer, String> steps = new HashMap<>();
    private final Map<String, String> cardsByWord = new TreeMap<>();
    /** What is said while the game starts, before the scenario is known. */
    private final List<Remark> early = new ArrayList<>();

    private @Nullable Board board;
    private int line;
    private int dropped;

    /** A transcript of a game that is played by these rules.  */
    public Transcript(RuleBase rules) {
        this.narrator = new Narrator(rules, this::add);
        early.addAll(HouseRuleNotes.inForce(rules.houseRules()));
    }

    public List<Passage> passages() {
        return List.copyOf(passages);
    }

    /** How many earlier remarks were not kept. */
    public int dropped() {
        return dropped;
    }

    /** The names of the scenario's cards, by their names and by their labels. */
    Map<String, String> cardsByWord() {
        return cardsByWord;
    }

    /** What the step on a line says to do, in a few words. */
    public String stepOn(int stepLine) {
        return steps.getOrDefault(stepLine, "");
    }

    private void add(Remark remark) {
        if (board == null) {
            early.add(remark);
            return;
        }
        if (remark.event() instanceof ZoneChange move && move.reason() == ZoneChange.Reason.CAST) {
            // The casting is told once it is complete.
            return;
        }
        Passage last = passages.peekLast();
        if (last != null
                && last.line() == line
                && remark.event() != null
                && last.remark().event() != null
                && last.remark().lines().equals(remark.lines())) {
            passages.removeLast();
            passages.add(new Passage(line, last.nested(), remark, last.times() + 1, now()));
            return;
        }
        // A step of the turn in which nothing happens is not worth a line.
        if (last != null
                && last.line() == line
                && remark.event() instanceof BeginStep
                && last.remark().event() instanceof BeginStep) {
            passages.removeLast();
        }
        if (passages.size() == MOST_KEPT) {
            passages.removeFirst();
            dropped++;
        }
        passages.add(new Passage(line, narrator.resolving(), remark, 1, now()));
    }

    private Moment now() {
        return Moment.of(Objects.requireNonNull(board));
    }

    @Override
    public void began(Scenario scenario, Board live) {
        board = live;
        line = scenario.given().line();
        steps.put(line, "given");
        for (GivenEntry entry : scenario.given().entries()) {
            cardsByWord.put(entry.name().text(), entry.name().text());
            Optional.ofNullable(entry.label())
                    .ifPresent(label -> cardsByWord.put(label, entry.name().text()));
        }
        add(Remark.of(Remark.Kind.STEP, "The game is set up: " + now().view().moment()));
        early.forEach(this::add);
    }

    @Override
    public void stepBegins(ScenarioStep step) {
        closeStep();
        line = step.line();
        steps.merge(
                line,
                Instructions.inWords(step.instruction()),
                (earlier, later) -> earlier.equals("given") ? later : earlier + "; " + later);
    }

    /** Some things change with no remark, such as the stack when triggers go on it. The last remark is given them. */
    private void catchUp() {
        narrator.flush();
        Passage last = passages.peekLast();
        if (last != null && last.line() == line) {
            passages.removeLast();
            passages.add(new Passage(line, last.nested(), last.remark(), last.times(), now()));
        }
    }

    /** A step of which there is nothing to say has an empty remark, so that it still has a place. */
    private void closeStep() {
        catchUp();
        if (passages.getLast().line() != line) {
            add(Remark.of(Remark.Kind.STEP, ""));
        }
    }

    @Override
    public void deciding(GivenAnswer decision) {
        Question question = decision.question();
        boolean routine = question.kind() == Question.Kind.PRIORITY
                || question.kind() == Question.Kind.CONTINUE
                || question.kind() == Question.Kind.PAY;
        boolean chance = question.kind() == Question.Kind.COIN || question.kind() == Question.Kind.DIE;
        if (question.kind() == Question.Kind.PRIORITY || question.kind() == Question.Kind.CONTINUE) {
            catchUp();
        }
        if (board != null
                && !routine
                && Answers.only(question) == null
                && Set.copyOf(question.options()).size() != 1
                && (chance || decision.origin() != GivenAnswer.Origin.AUTOMATIC)) {
            add(Remark.of(
                    Remark.Kind.CHOICE,
                    Instructions.inWords(decision, board)
                            + (decision.origin() == GivenAnswer.Origin.DEFAULT ? ", by default" : "")));
        }
    }

    @Override
    public void refused(ScriptedAction action, List<Refusal> refusals) {
        add(Remark.of(Remark.Kind.WHY_NOT, "It is not legal to " + action)
                .because(refusals.stream()
                        .limit(Instructions.MOST_REASONS)
                        .map(narrator::refusal)
                        .toList()));
    }

    @Override
    public void ended() {
        closeStep();
        board = null;
    }

    @Override
    public List<Observer> hearers() {
        return List.of(narrator);
    }
}
