package io.github.manarete.internal.host.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.host.wording.AnswerIds;
import io.github.manarete.internal.host.wording.WordedQuestion;
import java.util.List;

/** The JSON form of a question. */
public final class QuestionJson {
    private QuestionJson() {}

    /** @param actions the legal ones, if a player has priority */
    public static ObjectNode of(WordedQuestion worded, List<Action> actions) {
        Question question = worded.question();
        ObjectNode node = Forms.label(worded.ids().question(), worded.text())
                .put("kind", AnswerIds.word(question.kind()))
                .put("shape", AnswerIds.word(question.kind().shape()))
                .put("player", question.player())
                .put("decider", worded.decider())
                .put("min", question.min())
                .put("max", question.max())
                .put("announcing", question.announcing())
                .put("namesCard", question.namesCard());
        if (!Forms.isNone(question.source())) {
            node.set("source", Forms.reference(question.source()));
        }
        ArrayNode options = node.putArray("options");
        for (int place = 0; place < question.options().size(); place++) {
            options.add(option(
                    worded.ids().options().get(place),
                    worded.optionTexts().get(place),
                    question.options().get(place)));
        }
        List<? extends Answer> direct =
                question.kind() == Question.Kind.PAY ? List.of(Answer.Payment.AUTOMATIC) : actions;
        node.set("actions", Forms.array(direct, answer -> action(worded, answer)));
        Answer suggestion = question.suggestion();
        return suggestion == null ? node : node.put("suggestion", worded.ids().of(suggestion));
    }

    static ObjectNode option(String id, String text, Option option) {
        ObjectNode node = Forms.label(id, text);
        if (option instanceof Option.Thing thing) {
            node.put("entity", thing.entity().id());
        } else if (option instanceof Option.Share share) {
            node.put("entity", share.entity().id()).put("least", share.least());
        } else if (option instanceof Option.Pair pair) {
            node.put("entity", pair.with().id()).put("at", pair.at().id());
        } else if (option instanceof Option.OfAbility ability) {
            node.put("entity", ability.source().id());
        }
        return node;
    }

    private static ObjectNode action(WordedQuestion worded, Answer answer) {
        ObjectNode node = Forms.label(worded.ids().of(answer), worded.text(answer));
        if (answer instanceof Action.Cast cast) {
            node.put("entity", cast.object());
        } else if (answer instanceof Action.PlayLand play) {
            node.put("entity", play.object());
        } else if (answer instanceof Action.Activate activate) {
            node.put("entity", activate.object());
        }
        return node;
    }
}
