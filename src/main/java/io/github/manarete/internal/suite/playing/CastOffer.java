package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.answers.AnswerMatcher;
import io.github.manarete.internal.suite.answers.AnswerQueue.Waiting;
import io.github.manarete.internal.suite.model.Reply;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.model.ScriptedAnswer;
import io.github.manarete.internal.suite.names.Likeness;
import io.github.manarete.internal.suite.names.Matching;
import io.github.manarete.internal.suite.playing.GivenAnswer.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Answers an offer to cast a spell during a resolution: by a {@code cast} answer, or by {@code may} and {@code choose}.
 */
final class CastOffer {
    private final ScenarioGame table;
    private final Respondent respondent;
    private final Question question;

    CastOffer(ScenarioGame table, Respondent respondent) {
        this.table = table;
        this.respondent = respondent;
        this.question = table.question();
    }

    void answer() {
        splitList();
        if (!respondent.fromQueue(
                this::attempt, attempt -> LegalWaySearch.play(table, attempt).legal())) {
            LegalWaySearch.play(table, this::leftOpen).require();
        }
    }

    private void leftOpen(ChoiceWalk trail) {
        respondent.leftOpen(trail);
        announce(trail, null);
    }

    /** How the first of these answers would meet the offer, if it is of a kind that can. */
    private Optional<Consumer<ChoiceWalk>> attempt(AnswerMatcher fitting, List<Waiting> queue) {
        Waiting first = queue.get(0);
        Reply reply = first.answer().reply();
        if (reply instanceof Reply.Cast cast) {
            List<Integer> places = fitting.meaning(cast.spell().object());
            return places.isEmpty()
                    ? Optional.empty()
                    : Optional.of(trail -> {
                        use(List.of(first));
                        table.answer(Answer.pick(trail.pick(places)), Origin.QUEUE);
                        announce(trail, cast.spell());
                    });
        }
        if (reply instanceof Reply.May may) {
            return Optional.of(trail -> {
                use(List.of(first));
                may(may.yes(), trail);
            });
        }
        return fitting.fit(queue).map(fit -> trail -> {
            use(fit.used());
            table.answer(fit.answer(), Origin.QUEUE);
            announce(trail, null);
        });
    }

    private void may(boolean yes, ChoiceWalk trail) {
        if (!yes) {
            table.answer(Answer.pick(), Origin.QUEUE);
            return;
        }
        if (question.options().isEmpty()) {
            throw new IllegalAnswerException("601.3", "there is nothing to cast");
        }
        boolean chosen = respondent.fromQueue(fit -> {
            use(fit.used());
            table.answer(fit.answer(), Origin.QUEUE);
            return true;
        });
        if (!chosen) {
            List<Integer> places = Likeness.unlike(
                    Matching.placesWhere(question.options(), option -> true),
                    place -> Likeness.of(question.options().get(place), table.board(), table.referents()));
            table.answer(Answer.pick(trail.pick(places)), places.size() > 1 ? Origin.DEFAULT : Origin.QUEUE);
        }
        announce(trail, null);
    }

    private void announce(ChoiceWalk trail, ScriptedAction.@Nullable Use spell) {
        Announcement announcement = new Announcement(
                table, respondent, trail, spell, spell == null ? Announcement.Costs.OPEN : Announcement.Costs.GRANTED);
        while (!table.over() && (Respondent.partOfPaying(table.question()) || table.asks(Question.Kind.FACE))) {
            announcement.answer();
        }
        announcement.finish();
    }

    private void use(List<Waiting> answers) {
        table.queue(table.queue().without(answers));
    }

    /** Several cards may be cast, but they are offered one at a time. */
    private void splitList() {
        AnswerMatcher fitting = table.fitting();
        List<Waiting> queue = new ArrayList<>(table.queue().waiting());
        queue.stream()
                .filter(next -> fitting.addresses(next.answer()))
                .findFirst()
                .ifPresent(next -> {
                    ScriptedAnswer answer = next.answer();
                    if (answer.reply() instanceof Reply.Choose choose
                            && choose.values().size() > 1
                            && !answer.refused()
                            && choose.values().stream()
                                    .noneMatch(value -> fitting.meaning(value).isEmpty())) {
                        List<ScriptedAnswer> singles = choose.values().stream()
                                .map(value -> answer.saying(new Reply.Choose(List.of(value), false)))
                                .toList();
                        table.queue(table.queue().replacing(next, singles));
                    }
                });
    }
}
