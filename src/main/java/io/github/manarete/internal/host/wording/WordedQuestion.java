package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.host.secrets.Mask;
import io.github.manarete.internal.host.secrets.Viewpoint;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pending question with its ids and texts. It is valid for as long as the game stays at that question. */
public final class WordedQuestion {
    private final GameControls game;
    private final Question question;
    private final ObjectNames names;
    private final AskingAbility asking;
    private final AnswerIds ids;
    private @Nullable List<String> options;

    public WordedQuestion(GameControls game, Question asked) {
        Mask mask = new Mask(Viewpoint.of(game, game.decidingFor(asked.player()), asked));
        this.game = game;
        this.question = mask.over(asked);
        this.names = new ObjectNames(game, mask::over);
        this.asking = new AskingAbility(game, mask, question.source());
        this.ids = new AnswerIds(question);
    }

    /** The question as the player who answers it may know it. */
    public Question question() {
        return question;
    }

    /** The id of the player who answers (723.5). */
    public int decider() {
        return game.decidingFor(question.player());
    }

    public AnswerIds ids() {
        return ids;
    }

    public String text() {
        return new QuestionText(game, question, names, asking).text();
    }

    public List<String> optionTexts() {
        if (options == null) {
            options = OptionText.all(
                    question, names, question.kind() == Question.Kind.MODES ? asking.modes() : List.of());
        }
        return options;
    }

    /** The text of an answer that has an id. */
    public String text(Answer answer) {
        ActionText actions = new ActionText(game, question.player(), names);
        if (answer instanceof Action action) {
            return actions.of(action);
        } else if (answer instanceof Answer.Name name) {
            return name.name();
        } else if (answer instanceof Answer.Quantity number) {
            return number(number.value());
        } else if (answer instanceof Answer.Payment payment) {
            return payment.automatic()
                    ? "Pay automatically"
                    : listed(payment.activations().stream().map(actions::of), "Pay from the mana pool");
        } else if (answer instanceof Answer.Shares shares) {
            return listed(
                    IntStream.range(0, shares.amounts().size())
                            .mapToObj(place -> shares.amounts().get(place) + " to "
                                    + optionTexts().get(place)),
                    "None");
        }
        boolean declaration = question.kind() == Question.Kind.ATTACKERS || question.kind() == Question.Kind.BLOCKERS;
        return listed(
                ((Answer.Picks) answer).places().stream().map(optionTexts()::get),
                declaration ? "No " + question.prompt() : "None");
    }

    private String number(int value) {
        return switch (question.kind()) {
            case X -> "X = " + value;
            case OPTIONAL_COST -> value == 0 ? "Do not pay it" : value == 1 ? "Pay it" : "Pay it " + value + " times";
            default -> Integer.toString(value);
        };
    }

    private static String listed(Stream<String> parts, String none) {
        String text = parts.collect(Collectors.joining("; "));
        return text.isEmpty() ? none : text;
    }
}
