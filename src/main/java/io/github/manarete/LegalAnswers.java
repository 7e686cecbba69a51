package io.github.manarete;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.host.simulation.RandomPlayer;
import io.github.manarete.internal.model.state.State;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The legal answers to a game's pending question. Casting a spell takes several questions; what is listed here can
 * always be carried through to the end of them. Each method works its result out when it is called, changes nothing,
 * and is not heard by listeners. Once the game has left the question, they throw {@link IllegalStateException}.
 *
 * <p>They read the whole game. A player who must not see hidden cards asks a {@linkplain Game#forkFor fork of their
 * own}.
 */
public final class LegalAnswers {
    private final Game game;
    private final Question question;

    /** Kept for a declaration of attackers or blockers, which is dear to judge and is often built pick by pick. */
    private @Nullable Choices declaration;

    private State declaredIn = State.EMPTY;

    LegalAnswers(Game game, Question question) {
        this.game = game;
        this.question = question;
    }

    /** Whether this answer is legal, and leaves a way to finish the action that it is part of. */
    public boolean contains(Answer answer) {
        return ask(choices -> choices.legal(answer));
    }

    /** For a player with priority, the legal actions: passing first, and neither conceding nor mana abilities. */
    public List<Action> actions() {
        return vouched(ask(choices -> choices.actions(false)));
    }

    /** The same, with the mana abilities that could be activated. Paying a cost needs none of these. */
    public List<Action> actionsAndManaAbilities() {
        return vouched(ask(choices -> choices.actions(true)));
    }

    /** Where a number is asked for, the legal ones, lowest first. */
    public IntStream numbers() {
        return ask(Choices::numbers);
    }

    /**
     * Where options are picked, the places of those that may be picked after these, so that an answer can be built one
     * pick at a time. Begin with none, and ask {@link #contains} whether the picks so far are enough.
     */
    public List<Integer> picksAfter(List<Integer> picked) {
        return ask(choices -> choices.after(picked).more());
    }

    /**
     * Legal answers to a question of any shape, the smallest first; all of them if there are no more than {@code most}.
     * Actions are those of {@link #actions}, and the only payment is the automatic one. Of a question with more than
     * 100,000 answers of the right form, only so many are tried; if none of those is legal, one that is is given.
     */
    public List<Answer> list(int most) {
        List<Answer> found = ask(choices -> choices.list(most));
        return found.isEmpty() && most > 0 ? List.of(random(0)) : found;
    }

    /** The answer of the built-in random player. One seed always gives one answer in one position. */
    public Answer random(long seed) {
        Answer answer = ManareteException.translating(() -> RandomPlayer.answer(game.driverAt(question), seed));
        return vouched(List.of(answer)).get(0);
    }

    private <T extends Answer> List<T> vouched(List<T> answers) {
        game.vouchFor(answers);
        return answers;
    }

    private <T> T ask(Function<Choices, T> work) {
        return ManareteException.translating(() -> work.apply(choices(game.driverAt(question))));
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new state.
    private Choices choices(GameControls driver) {
        Choices choices = declaration != null && declaredIn == driver.state() ? declaration : new Choices(driver);
        if (choices.declaration()) {
            declaration = choices;
            declaredIn = driver.state();
        }
        return choices;
    }
}
