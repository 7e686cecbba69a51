package io.github.manarete;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.host.json.QuestionJson;
import io.github.manarete.internal.host.wording.WordedQuestion;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A pending question in words, with ids for its options and answers. It tells only what the player who must answer may
 * know. Once the game has left the question, its methods throw {@link IllegalStateException}.
 */
public final class Prompt {
    private final Game game;
    private final Question question;
    private final WordedQuestion worded;

    Prompt(Game game, Question question) {
        this.game = game;
        this.question = question;
        this.worded = new WordedQuestion(game.driverAt(question), question);
    }

    /** What is asked and by which object, such as {@code targets:142}. A question that comes again has the same id. */
    public String id() {
        return read(() -> worded.ids().question());
    }

    /** The question in English, such as "Keep this hand?". The wording may change between releases. */
    public String text() {
        return read(worded::text);
    }

    /** The question's options, in their places. Each has an id and a text of its own. */
    public List<Label> options() {
        return read(() -> IntStream.range(0, question.options().size())
                .mapToObj(place -> new Label(
                        worded.ids().options().get(place), worded.optionTexts().get(place)))
                .toList());
    }

    /**
     * The id and text of an action or any other answer, be it legal or not.
     *
     * @throws IllegalArgumentException if it has an option that the question lacks
     */
    public Label label(Answer answer) {
        return read(() -> new Label(worded.ids().of(answer), worded.text(answer)));
    }

    /**
     * The answer with this id, be it legal or not. The ids of options, joined by {@code |}, pick those options.
     *
     * @throws IllegalArgumentException if it is not the id of an answer of the question's shape
     */
    public Answer answer(String id) {
        return read(() -> worded.ids().parse(id));
    }

    /** The protocol's JSON form of the question, with the legal actions if a player has priority. */
    public String toJson() {
        return read(() -> Forms.write(QuestionJson.of(
                worded,
                question.kind() == Question.Kind.PRIORITY ? game.legalAnswers().actions() : List.of())));
    }

    private <T> T read(Supplier<T> work) {
        game.driverAt(question);
        return ManareteException.translating(work);
    }
}
