package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.game.layers.ContinuousEffect;
import io.github.manarete.internal.game.layers.Layering;
import io.github.manarete.internal.game.layers.Layers;
import io.github.manarete.internal.model.state.Chain;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs a game's tasks until a player must decide. It belongs to one thread at a time. */
public final class Driver extends RecordingBoard implements GameControls {

    private @Nullable RuleSession rules;
    private final Glossary glossary;
    private final CouldProduce couldProduce = new CouldProduce(this);
    private final List<Task> afterThisTask = new ArrayList<>();
    private Observer observer = Observer.NONE;
    private Supplier<CardReference> reference = () -> CardReference.of(List.of());
    private boolean imagining;
    private boolean probing;
    private final Memos memos = new Memos();
    private @Nullable BiConsumer<Question, Answer> listener;

    private Chain<Task> tasks = Chain.empty();
    private List<Answer> answers = List.of();
    private int answersUsed;
    private Chain<Progress.Planned> plan = Chain.empty();
    private int nextId = 1;
    private @Nullable Question question;
    private Layers.@Nullable Result layers;

    /** A state in which {@link #refreshCharacteristics} has nothing to do, and what it read to find that. */
    private @Nullable State refreshed;

    private long readInRefreshing;

    /** Leaves a task that must wait for an answer. */
    private static final class Waiting extends RuntimeException {
        private static final long serialVersionUID = 1;

        Waiting() {
            super(null, null, false, false);
        }
    }

    public Driver(RuleSession rules, Glossary glossary) {
        this.rules = rules;
        reads = rules.reads();
        rules.serve(this);
        this.glossary = glossary;
    }

    @Override
    public Glossary glossary() {
        return glossary;
    }

    @Override
    public List<ManaType> couldProduce(int permanent) {
        return couldProduce.of(permanent);
    }

    @Override
    public <T> T remembered(Object key, Supplier<T> work) {
        return takesShortCuts() ? memos.get(key, state, reads, work) : work.get();
    }

    @Override
    public <S, T> List<T> rememberedForEach(
            Object key, List<S> items, ToIntFunction<S> id, Function<S, Optional<T>> work) {
        return (takesShortCuts() ? memos : new Memos()).forEach(key, state, reads, items, id, work);
    }

    @Override
    public boolean takesShortCuts() {
        return rules().takesShortCuts();
    }

    @Override
    public List<GameObject> manaSources() {
        reads.add(Reads.MANA_SOURCES);
        return rememberedForEach(
                Reads.MANA_SOURCES, state.all(GameObject.class), GameObject::id, object -> Optional.of(object)
                        .filter(Reads::isManaSource));
    }

    @Override
    public int newId() {
        unrepeatable();
        return nextId++;
    }

    public RuleSession rules() {
        if (rules == null) {
            throw new IllegalStateException("the game is closed");
        }
        return rules;
    }

    /** Gives up the session, after which the game can only be read. */
    public RuleSession leaveSession() {
        RuleSession session = rules();
        rules = null;
        // The session goes on to other games, perhaps on other threads.
        reads = new Reads();
        return session;
    }

    @Override
    public Findings consult(AgendaGroup group, List<?> subjects) {
        int fired = rules().limit().fired();
        Findings findings = rules().consult(group, state, subjects);
        if (question != null) {
            // Asking about a game that is at rest does not bring it nearer to the limit.
            rules().limit().countFrom(fired);
        }
        return findings;
    }

    @Override
    public List<Refusal> refusals(Object attempt) {
        return Waiver.standing(consult(AgendaGroup.FORBID, List.of(attempt)), attempt);
    }

    @Override
    public boolean couldMatch(AgendaGroup group, Object subject) {
        return rules().couldMatch(group, state, subject);
    }

    @Override
    public boolean underHouseRules() {
        return rules().underHouseRules();
    }

    @Override
    public boolean cardRuleCouldMatch(AgendaGroup group, Object subject) {
        return rules().cardRuleCouldMatch(group, state, subject);
    }

    @Override
    public void forgetFirings() {
        rules().limit().countFrom(0);
    }

    @Override
    public CardReference reference() {
        unrepeatable();
        return reference.get();
    }

    public void referTo(Supplier<CardReference> cards) {
        reference = cards;
    }

    @Override
    public Observer observer() {
        unrepeatable();
        return observer;
    }

    public void observe(Observer value) {
        observer = value;
        rules().listen(value);
        value.watching(this);
    }

    @Override
    public void push(Task... next) {
        push(Arrays.asList(next));
    }

    @Override
    public void push(List<? extends Task> next) {
        unrepeatable();
        tasks = tasks.pushAll(next);
    }

    @Override
    public void later(Task... next) {
        unrepeatable();
        afterThisTask.addAll(Arrays.asList(next));
    }

    @Override
    public void soon(List<Task> next) {
        unrepeatable();
        afterThisTask.addAll(0, next);
    }

    @Override
    public void pushBelow(Class<? extends Task> type, Task next) {
        unrepeatable();
        List<Task> above = new ArrayList<>();
        Chain<Task> rest = tasks;
        for (boolean found = false; !found; rest = rest.tail()) {
            above.add(rest.head());
            found = type.isInstance(rest.head());
        }
        tasks = rest.push(next).pushAll(above);
    }

    @Override
    public void drop(Predicate<Task> unwanted) {
        unrepeatable();
        tasks = Chain.of(tasks.toList().stream().filter(unwanted.negate()).toList());
    }

    @Override
    public <T extends Task> Optional<T> nearest(Class<T> type) {
        unrepeatable();
        for (Task task : tasks) {
            if (type.isInstance(task)) {
                return Optional.of(type.cast(task));
            }
        }
        return Optional.empty();
    }

    @Override
    public <T extends Task> void amend(Class<T> type, UnaryOperator<T> change) {
        unrepeatable();
        List<Task> above = new ArrayList<>();
        Chain<Task> rest = tasks;
        for (; !type.isInstance(rest.head()); rest = rest.tail()) {
            above.add(rest.head());
        }
        tasks = rest.tail().push(change.apply(type.cast(rest.head()))).pushAll(above);
    }

    @Override
    public @Nullable Question question() {
        unrepeatable();
        return question;
    }

    @Override
    public Answer ask(Question asked) {
        return ask(asked, false);
    }

    @Override
    public Answer ask(Question asked, boolean secret) {
        Answer answer = answerOrWait(asked, secret);
        if (answer == null) {
            throw new Waiting();
        }
        if (listener != null && !imagining) {
            listener.accept(asked, answer);
        }
        return answer;
    }

    @Override
    public void retell(BiConsumer<Question, Answer> answered) {
        listener = answered;
        try {
            imagine(() -> {
                question = null;
                runFirstTask();
                return true;
            });
        } finally {
            listener = null;
        }
    }

    @Override
    public @Nullable Answer answerOrWait(Question asked) {
        return answerOrWait(asked, false);
    }

    private @Nullable Answer answerOrWait(Question asked, boolean secret) {
        unrepeatable();
        Answer forced = secret || asksAlways() ? null : Answers.only(asked);
        if (forced != null) {
            return forced;
        }
        if (answersUsed < answers.size()) {
            Answer given = answers.get(answersUsed++);
            if (!(given instanceof Action.Pass) && Answers.only(asked) == null) {
                LoopWatch.end(this);
            }
            return given;
        }
        if (probing && asked.kind() == Question.Kind.PAY) {
            return Answer.Payment.AUTOMATIC;
        }
        question = asked;
        return null;
    }

    @Override
    public Answer askUnlessPlanned(Question asked) {
        if (plan.isEmpty()
                || Answers.only(asked) != null
                || plan.head().kind() != asked.kind()
                || !Answers.faults(asked, plan.head().answer()).isEmpty()) {
            return ask(asked);
        }
        Progress.Planned planned = plan.head();
        plan = plan.tail();
        return planned.binding() || !asksAlways() ? planned.answer() : ask(asked.suggesting(planned.answer()));
    }

    @Override
    public void plan(List<Progress.Planned> choices) {
        unrepeatable();
        plan = Chain.of(choices);
    }

    @Override
    public boolean asksAlways() {
        return !imagining && get(Settings.class, Fact.ONLY).askAlways();
    }

    @Override
    public boolean discreet() {
        Settings settings = get(Settings.class, Fact.ONLY);
        return !imagining && settings.discreet() && !settings.askAlways();
    }

    @Override
    public void answer(Answer answer) {
        if (question == null) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
        IllegalAnswerException.refuse(Answers.faults(question, answer));
        List<Answer> given = new ArrayList<>(answers);
        given.add(Answers.kept(question, answer));
        resume(tasks, List.copyOf(given));
    }

    @Override
    public void interrupt(Task... instead) {
        resume(tasks.tail().pushAll(Arrays.asList(instead)), List.of());
    }

    private void resume(Chain<Task> work, List<Answer> given) {
        Snapshot before = snapshot();
        tasks = work;
        answers = given;
        question = null;
        try {
            run();
        } catch (RuntimeException e) {
            restore(before);
            throw e instanceof IllegalAnswerException ? e : rules().explaining(e);
        }
    }

    @Override
    public void run() {
        while (question == null) {
            if (find(GameOver.class, Fact.ONLY) != null) {
                tasks = Chain.empty();
            }
            if (answers.isEmpty()) {
                refreshCharacteristics();
                startLaterTasks();
            }
            if (tasks.isEmpty()) {
                return;
            }
            runFirstTask();
        }
    }

    private void runFirstTask() {
        Snapshot before = snapshot();
        Task task = tasks.head();
        tasks = tasks.tail();
        answersUsed = 0;
        try {
            task.run(this);
        } catch (Waiting e) {
            Objects.requireNonNull(question, "a task waits only for a question");
        }
        Question asked = question;
        if (asked == null) {
            if (!answers.isEmpty()) {
                Settings.makeDiscreet(this);
            }
            answers = List.of();
            startLaterTasks();
        } else {
            restore(before);
            question = asked;
        }
    }

    private void startLaterTasks() {
        push(afterThisTask);
        afterThisTask.clear();
    }

    @Override
    public @Nullable GameObject unmodified(int id) {
        Layers.Result result = layers != null && layers.holdsFor(state) ? layers : refreshCharacteristics();
        reads.add(result.tables());
        return result.unmodified(id);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The same instance is the quick test for no change.
    public Layers.Result refreshCharacteristics() {
        Layers.Result result = layers;
        if (result != null && state == refreshed) {
            reads.add(result.tables() | readInRefreshing);
            return result;
        }
        long outer = reads.begin();
        do {
            if (result == null || !result.holdsFor(state)) {
                Layering layering = new Layering();
                Findings findings = consult(AgendaGroup.LAYERS, List.of(layering));
                result = Layers.of(
                        state,
                        this,
                        glossary,
                        findings.values(layering, ContinuousEffect.class),
                        takesShortCuts() ? result : null);
                Batch.announceLayerChanges(this, state, result.state(), layers);
                change(result.state());
            }
        } while (LastingEffects.endThoseWhoseConditionFails(this));
        AwaitedDurations.follow(this);
        layers = result;
        refreshed = state;
        readInRefreshing = reads.end(outer) & ~Reads.UNREPEATABLE;
        reads.add(result.tables());
        return result;
    }

    @Override
    public Snapshot snapshot() {
        unrepeatable();
        return new Snapshot(state, new Progress(tasks, answers, plan, nextId), question, layers);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The same instance is the quick test for no change.
    public void restore(Snapshot snapshot) {
        state = snapshot.state();
        tasks = snapshot.progress().tasks();
        answers = snapshot.progress().answers();
        plan = snapshot.progress().plan();
        nextId = snapshot.progress().nextId();
        question = snapshot.question();
        refreshed = layers == snapshot.layers() ? refreshed : null;
        layers = snapshot.layers();
        afterThisTask.clear();
    }

    @Override
    public <T> T imagine(Supplier<T> trial) {
        Snapshot real = snapshot();
        List<Task> later = List.copyOf(afterThisTask);
        Observer watching = observer;
        boolean wasImagining = imagining;
        boolean wasProbing = probing;
        probing = false;
        int used = answersUsed;
        int fired = rules().limit().fired();
        observe(watching.imagining());
        try {
            return trial.get();
        } finally {
            restore(real);
            afterThisTask.addAll(later);
            observe(watching);
            imagining = wasImagining;
            probing = wasProbing;
            answersUsed = used;
            rules().limit().countFrom(fired);
        }
    }

    @Override
    public <T> T alone(Task task, Supplier<T> trial) {
        long outer = reads.begin();
        try {
            return imagine(() -> {
                restore(new Snapshot(
                        state, new Progress(Chain.of(List.of(task)), List.of(), Chain.empty(), nextId), null, layers));
                imagining = true;
                return trial.get();
            });
        } finally {
            reads.endUndone(outer);
        }
    }

    @Override
    public void probe() {
        probing = takesShortCuts();
    }

    @Override
    public boolean probing() {
        return probing;
    }

    @Override
    public boolean explore(Task task, Predicate<List<Progress.Planned>> atEnd) {
        return alone(task, () -> Lookahead.explore(this, atEnd));
    }

    @Override
    public boolean afterPassing(Task task, int passes, BooleanSupplier test) {
        return alone(task, () -> {
            run();
            for (int passed = 0; passed < passes && someoneHasPriority(); passed++) {
                answer(Action.PASS);
            }
            return someoneHasPriority() && test.getAsBoolean();
        });
    }

    private boolean someoneHasPriority() {
        return question != null && question.kind() == Question.Kind.PRIORITY;
    }
}
