package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.choices.Conceding;
import io.github.manarete.internal.game.engine.CardReference;
import io.github.manarete.internal.game.engine.Driver;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.legal.Targeting;
import io.github.manarete.internal.game.referee.Definitions;
import io.github.manarete.internal.game.referee.Mechanics;
import io.github.manarete.internal.game.referee.SessionReferee;
import io.github.manarete.internal.game.turn.Actions;
import io.github.manarete.internal.game.turn.Priority;
import io.github.manarete.internal.model.state.Glossary;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/** One game in its KIE session. It belongs to one thread at a time. */
public final class GameSession implements AutoCloseable {
    private final SessionPool pool;
    private boolean closed;
    private final Driver driver;

    GameSession(SessionPool pool, CardReference cards, Glossary glossary) {
        this.pool = pool;
        driver = new Driver(pool.take(), glossary);
        driver.observe(Observer.NONE);
        driver.referTo(() -> cards);
        setGlobals(driver.rules().session(), driver, Definitions.IGNORED);
    }

    public static void setGlobals(KieSession session, Driver driver, Definitions defined) {
        SessionReferee referee = new SessionReferee(driver, driver.rules(), defined);
        driver.rules().onInsert(referee::inserted);
        session.setGlobal("game", referee);
        session.setGlobal("mechanics", new Mechanics(driver, driver.rules()));
    }

    /** The game as it is at each moment. */
    public Board board() {
        return driver;
    }

    public GameControls controls() {
        return driver;
    }

    /** What the game waits for; null once it is over. */
    public @Nullable Question question() {
        return driver.question();
    }

    /**
     * Answers the question and plays on to the next. If that fails, the game is as it was.
     *
     * @throws IllegalAnswerException if the rules do not allow the answer
     * @throws RuleFailure if a rule throws, or the game does not come to rest
     */
    public void answer(Answer answer) {
        if (answer instanceof Action.Concede concede) {
            Conceding.concede(driver, concede.player());
        } else {
            driver.answer(answer);
        }
    }

    /** While a player has priority: an effect with no source happens, and then that player gets priority anew. */
    public void intervene(Effect effect) {
        int player = pending().player();
        driver.interrupt(Resolving.of(Context.ofGame(player), effect), Priority.of(player));
    }

    /** Why the player with priority may not even begin an action. Its costs and targets may still stop it. */
    public List<Refusal> refusals(Action action) {
        return Actions.refusals(driver, pending().player(), action);
    }

    /** Why the pending question about targets does not offer this. */
    public List<Refusal> whyNotTarget(Entity entity) {
        return Targeting.whyNot(driver, pending(), entity);
    }

    public Snapshot snapshot() {
        return driver.snapshot();
    }

    public void restore(Snapshot snapshot) {
        driver.restore(snapshot);
        driver.forgetFirings();
    }

    /** Sets the cards that a player may name. */
    public void referTo(CardReference cards) {
        driver.referTo(() -> cards);
    }

    public void observe(Observer observer) {
        driver.observe(observer);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            pool.giveBack(driver.leaveSession());
        }
    }

    private Question pending() {
        Question question = driver.question();
        if (question == null) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
        return question;
    }
}
