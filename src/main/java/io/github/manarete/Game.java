package io.github.manarete;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.choices.DeadEnds;
import io.github.manarete.internal.game.engine.Digest;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.host.json.EventJson;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.secrets.HiddenOptions;
import io.github.manarete.internal.host.secrets.Redeal;
import io.github.manarete.internal.host.secrets.Refusals;
import io.github.manarete.internal.host.secrets.Sight;
import io.github.manarete.internal.host.wording.EventText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One game. It is always at rest: either it waits for the answer to a {@link #question}, or it is over. Nothing blocks,
 * and no method that throws has changed it.
 *
 * <p>A game belongs to one thread at a time. Close it to free its KIE session; after that, and from inside a listener
 * for whatever would change the game, its methods throw {@link IllegalStateException}.
 */
public final class Game implements AutoCloseable {
    /** In place of a player's id: someone who sees only what is public. */
    public static final int SPECTATOR = 0;

    /** How many answers in a row can be undone. A {@link Checkpoint} has no such limit. */
    public static final int MOST_UNDOS = 1_000;

    /** How many times in a row priority is passed {@linkplain #autoPass automatically}. Then the player is asked. */
    public static final int MOST_AUTOMATIC_PASSES = 10_000;

    private final Engine engine;
    private final Listeners listeners;
    private final Deque<Snapshot> past = new ArrayDeque<>();
    private final Deque<Snapshot> undone = new ArrayDeque<>();
    private final Map<Integer, AutoPass> passing = new HashMap<>();
    private @Nullable GameSession session;

    /** The answers that have been found legal for the pending question, which need no second search. */
    private final Set<Answer> vouchedFor = new HashSet<>();

    Game(Engine engine, GameSession session) {
        this.engine = engine;
        this.session = session;
        this.listeners = new Listeners(engine.rules());
    }

    /**
     * What the game waits for, with nothing hidden; empty once it is over. A question with one answer is not asked,
     * unless that would tell the other players of a hidden card. It may then have no options, and take no picks.
     * It is answered by {@link Board#decidingFor} its player, who is someone else while that player is controlled.
     */
    public Optional<Question> question() {
        return Optional.ofNullable(open().question());
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return question().isEmpty();
    }

    /** The winner's id; empty while the game goes on, and after a draw. */
    public OptionalInt winner() {
        return board().all(GameOver.class).stream()
                .mapToInt(GameOver::winner)
                .filter(id -> id != 0)
                .findFirst();
    }

    /** The whole game, hidden cards and all. It follows the game as that goes on, and belongs to the same thread. */
    public Board board() {
        return open().board();
    }

    /**
     * The legal answers to the pending question.
     *
     * @throws IllegalStateException if the game is over
     */
    public LegalAnswers legalAnswers() {
        return new LegalAnswers(this, question().orElseThrow(() -> new IllegalStateException("the game is over")));
    }

    /**
     * The pending question as its player may know it, to hand to an {@link Agent}.
     *
     * @throws IllegalStateException if the game is over
     */
    public Decision decision() {
        return new Decision(this, question().orElseThrow(() -> new IllegalStateException("the game is over")));
    }

    /**
     * The pending question in words, with ids for its options and answers.
     *
     * @throws IllegalStateException if the game is over
     */
    public Prompt prompt() {
        return new Prompt(this, question().orElseThrow(() -> new IllegalStateException("the game is over")));
    }

    /**
     * Answers the pending question, plays on to the next, and then tells the listeners. Any player may instead
     * concede. An answer that is not among the {@link #legalAnswers} is refused, even if it would fail only at a later
     * question, so a game never reaches a question that has no answer.
     *
     * @throws RefusedAnswerException if the rules do not allow it; it tells only what the asked player may know
     * @throws GameFailureException if a rule or a listener throws, or the game goes past a limit
     */
    public void answer(Answer answer) {
        GameSession game = changeable();
        Snapshot before = game.snapshot();
        boolean legal = vouchedFor.contains(answer);
        vouchedFor.clear();
        try {
            ManareteException.translating(() -> {
                game.answer(Objects.requireNonNull(answer));
                IllegalAnswerException.refuse(legal ? List.of() : DeadEnds.why(game.controls(), before, answer));
                passOn(game);
                return game;
            });
            listeners.tell();
        } catch (RefusedAnswerException e) {
            goBack(game, before);
            throw question()
                    .flatMap(asked -> Refusals.masked(board(), asked, answer))
                    .map(refusal -> new RefusedAnswerException(new IllegalAnswerException(List.of(refusal))))
                    .orElse(e);
        } catch (RuntimeException | Error e) {
            goBack(game, before);
            throw e;
        }
        undone.clear();
        past.push(before);
        if (past.size() > MOST_UNDOS) {
            past.removeLast();
        }
    }

    /**
     * From now on, passes for a player when they have nothing else to do, at once if that is so now. Such passes belong
     * to the answer before them, and are undone with it. A {@link #fork} keeps the setting; a {@link #forkFor}, a
     * checkpoint and a saved game do not.
     *
     * @throws IllegalArgumentException if there is no such player
     * @throws GameFailureException as {@link #answer} does
     */
    public void autoPass(int player, AutoPass when) {
        GameSession game = changeable();
        if (board().find(Player.class, player) == null) {
            throw new IllegalArgumentException("no player has the id " + player);
        }
        Snapshot before = game.snapshot();
        AutoPass was = passing.put(player, Objects.requireNonNull(when));
        try {
            if (ManareteException.translating(() -> passOn(game))) {
                vouchedFor.clear();
                listeners.tell();
                undone.clear();
            }
        } catch (RuntimeException | Error e) {
            passing.put(player, was == null ? AutoPass.NEVER : was);
            goBack(game, before);
            throw e;
        }
    }

    /** Says whether anyone passed. */
    private boolean passOn(GameSession game) {
        int passes = 0;
        while (!passing.isEmpty() && passes < MOST_AUTOMATIC_PASSES && passesUnasked(game)) {
            game.answer(Action.PASS);
            passes++;
        }
        return passes > 0;
    }

    private boolean passesUnasked(GameSession game) {
        Question asked = game.question();
        if (asked == null || asked.kind() != Question.Kind.PRIORITY) {
            return false;
        }
        AutoPass when = passing.getOrDefault(board().decidingFor(asked.player()), AutoPass.NEVER);
        return (when == AutoPass.ALWAYS
                        || (when == AutoPass.DISCREET && !HiddenOptions.mayHave(board(), asked.player())))
                && new Choices(game.controls()).onlyPass();
    }

    /** Takes back the last answer, and says whether there was one. Listeners are not told. */
    public boolean undo() {
        return move(past, undone);
    }

    /** Puts back the answer that was last undone, unless another was given since, and says whether it did. */
    public boolean redo() {
        return move(undone, past);
    }

    /** The game as it is now, to go back to. */
    public Checkpoint checkpoint() {
        return new Checkpoint(engine, open().snapshot());
    }

    /**
     * Makes this the game of a checkpoint, with nothing to undo. For a search, this is far quicker than a new fork.
     *
     * @throws IllegalArgumentException if it is from another engine
     */
    public void restore(Checkpoint checkpoint) {
        goBack(changeable(), checkpoint.snapshotFor(engine));
        past.clear();
        undone.clear();
    }

    /** An exact copy that can undo what this can, but has no listeners. It may be handed to another thread. */
    public Game fork() {
        Game fork = engine.resume(checkpoint());
        fork.passing.putAll(passing);
        fork.past.addAll(past);
        fork.undone.addAll(undone);
        return fork;
    }

    /**
     * A game that the player could not tell from this one. The cards that they have not seen are dealt afresh among the
     * places of their owner's unseen cards, and all chance to come is new. It does show which cards each deck holds.
     * It has no listeners and nothing to undo. If another player was choosing among hidden cards, the choice may
     * differ; if they had begun an action with a card that they had not yet shown, they have priority again.
     *
     * @param seed the same seed gives the same game, wherever the unseen cards really are
     * @throws IllegalArgumentException if there is no such player
     */
    public Game forkFor(int player, long seed) {
        requireViewer(player);
        Game fork = engine.resume(checkpoint());
        try {
            return ManareteException.translating(() -> {
                Redeal.of(fork.open().controls(), player, seed);
                return fork;
            });
        } catch (RuntimeException e) {
            fork.close();
            throw e;
        }
    }

    /**
     * What a player, or a {@link #SPECTATOR}, may know now.
     *
     * @throws IllegalArgumentException if there is no such player
     */
    public PlayerView viewOf(int player) {
        requireViewer(player);
        return ManareteException.translating(() -> new PlayerView(player, Sight.of(open().controls(), player)));
    }

    /**
     * From now on, after each answer, tells a listener each event that happened, masked as in that player's {@linkplain
     * #viewOf view}. If it throws, the answer is taken back, though listeners may have heard of it.
     *
     * @throws IllegalArgumentException if there is no such player
     */
    public void onEvent(int player, Consumer<? super Event> listener) {
        requireViewer(player);
        GameSession game = changeable();
        listeners.add(player, listener);
        listeners.follow(game);
    }

    /** An event as a sentence without its full stop. It names no object that the event does not. */
    public String describe(Event event) {
        return EventText.of(event, board().all(Player.class));
    }

    /** The protocol's JSON form of an event. It is as masked as the event is. */
    public String toJson(Event event) {
        return Forms.write(EventJson.of(event, board().all(Player.class)));
    }

    /**
     * From now on, after each answer, tells a listener what happened and why, with nothing hidden. This slows the game,
     * and
     * only this game. If it throws, the answer is taken back.
     */
    public void onExplanation(Consumer<? super Explanation> listener) {
        GameSession game = changeable();
        listeners.add(listener);
        listeners.follow(game);
    }

    /**
     * Sixteen hexadecimal digits that tell positions apart, hidden cards included. They may differ between releases.
     */
    public String digest() {
        return Digest.of(board());
    }

    /**
     * The whole game as versioned JSON, hidden cards and all, but without its listeners or what could be undone.
     *
     * @throws BadInputException if it is past the limits of the format, or holds an effect of a class of your own
     */
    public String toJson() {
        return ManareteException.translating(() -> engine.savedGames().write(open().snapshot()));
    }

    /**
     * Writes {@link #toJson} to a file. Whenever the program or the machine stops, the file holds the old game or the
     * new.
     *
     * @throws IOException if it cannot be written, in which case it is as it was
     */
    public void save(Path file) throws IOException {
        AtomicFiles.writeDurably(file, toJson().getBytes(StandardCharsets.UTF_8));
    }

    /** Frees the game's KIE session. Closing it again does nothing, and its forks, checkpoints and views live on. */
    @Override
    public void close() {
        if (session != null) {
            changeable().close();
            session = null;
            past.clear();
            undone.clear();
        }
    }

    @SuppressWarnings("ReferenceEquality") // An equal question may be asked of another position.
    GameControls driverAt(Question question) {
        if (open().question() != question) {
            throw new IllegalStateException("the game has left that question; call legalAnswers() again");
        }
        return open().controls();
    }

    void vouchFor(List<? extends Answer> answers) {
        vouchedFor.clear();
        vouchedFor.addAll(answers);
    }

    private boolean move(Deque<Snapshot> from, Deque<Snapshot> to) {
        GameSession game = changeable();
        if (from.isEmpty()) {
            return false;
        }
        to.push(game.snapshot());
        goBack(game, from.pop());
        return true;
    }

    private void goBack(GameSession game, Snapshot snapshot) {
        vouchedFor.clear();
        game.restore(snapshot);
        listeners.follow(game);
    }

    private void requireViewer(int player) {
        if (player != SPECTATOR && board().find(Player.class, player) == null) {
            throw new IllegalArgumentException("no player has the id " + player);
        }
    }

    private GameSession changeable() {
        if (listeners.telling()) {
            throw new IllegalStateException("a listener may read the game, but not change it");
        }
        return open();
    }

    private GameSession open() {
        if (session == null) {
            throw new IllegalStateException("this game is closed");
        }
        return session;
    }
}
