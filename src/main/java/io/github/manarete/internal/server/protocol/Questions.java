package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.manarete.Agent;
import io.github.manarete.Game;
import io.github.manarete.Label;
import io.github.manarete.LegalAnswers;
import io.github.manarete.Prompt;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.host.wording.AnswerIds;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The methods about a game's pending question, none of which changes the game. */
final class Questions {
    private static final int MOST_LISTED = 10_000;
    private static final int USUALLY_LISTED = 1_000;

    private Questions() {}

    /** An answer is its id, the ids of its parts, a number, or an amount for each option. */
    static Answer answer(Game game, Param given) {
        JsonNode value = given.value();
        String id;
        if (value.isArray()) {
            id = joined(given.items().stream().map(Param::text));
        } else if (value.isObject()) {
            id = joined(given.members().entrySet().stream()
                    .map(share -> share.getKey() + "=" + share.getValue().natural()));
        } else {
            id = value.isNumber() ? "number:" + given.within(Integer.MIN_VALUE, Integer.MAX_VALUE) : given.text();
        }
        try {
            return pending(game).prompt().answer(id);
        } catch (IllegalArgumentException e) {
            throw new ProtocolException(ProtocolException.Code.INVALID_PARAMS, given.path() + ": " + e.getMessage(), e);
        }
    }

    static JsonNode legalAnswers(Game game, Param params) {
        int most = params.get("most").or(USUALLY_LISTED, given -> given.within(1, MOST_LISTED));
        boolean mana = params.get("manaAbilities").or(false, Param::flag);
        LegalAnswers legal = pending(game).legalAnswers();
        List<? extends Answer> answers = mana && game.question().orElseThrow().kind() == Question.Kind.PRIORITY
                ? legal.actionsAndManaAbilities().stream().limit(most).toList()
                : legal.list(most);
        Prompt prompt = game.prompt();
        return Forms.array(answers, answer -> label(prompt.label(answer)));
    }

    static JsonNode isLegal(Game game, Param params) {
        Answer answer = answer(game, params.get("answer"));
        return BooleanNode.valueOf(game.legalAnswers().contains(answer));
    }

    static JsonNode picksAfter(Game game, Param params) {
        Question.Shape shape = pending(game).question().orElseThrow().kind().shape();
        if (shape != Question.Shape.SUBSET && shape != Question.Shape.ORDER) {
            throw ProtocolException.invalid("the pending question takes no picks");
        }
        Param picked = params.get("picked");
        if (!(picked.or(Answer.pick(), given -> answer(game, given)) instanceof Answer.Picks picks)
                || Set.copyOf(picks.places()).size() < picks.places().size()) {
            throw picked.error("must be the ids of different options");
        }
        LegalAnswers legal = game.legalAnswers();
        List<Label> options = game.prompt().options();
        return Forms.object()
                .put("enough", legal.contains(picks))
                .set(
                        "more",
                        Forms.array(
                                legal.picksAfter(picks.places()),
                                place -> TextNode.valueOf(options.get(place).id())));
    }

    static JsonNode suggest(Game game, Param params) {
        Agent agent = Agent.named(
                Seating.agentName(params.get("agent")), params.get("seed").or(0L, Param::whole));
        Answer answer = agent.answer(pending(game).decision());
        return label(game.prompt().label(answer));
    }

    private static Game pending(Game game) {
        if (game.isOver()) {
            throw new ProtocolException(Refusal.of("104.1", "the game is over"));
        }
        return game;
    }

    private static String joined(Stream<String> parts) {
        List<String> ids = parts.toList();
        return ids.isEmpty() ? AnswerIds.NONE : String.join(AnswerIds.AND, ids);
    }

    private static JsonNode label(Label label) {
        return Forms.label(label.id(), label.text());
    }
}
