package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Question.Kind;
import io.github.manarete.internal.game.choices.DeadEnds;
import io.github.manarete.internal.game.engine.Answers;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.answers.Alternatives;
import io.github.manarete.internal.suite.answers.AnswerMatcher;
import io.github.manarete.internal.suite.answers.AnswerQueue.Waiting;
import io.github.manarete.internal.suite.model.Reply;
import io.github.manarete.internal.suite.model.ScriptedAnswer;
import io.github.manarete.internal.suite.model.StatedManaSource;
import io.github.manarete.internal.suite.names.FailureText;
import io.github.manarete.internal.suite.playing.GivenAnswer.Origin;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers the questions that no step's own keys answer: from the queue, or else as the format's defaults have it. */
final class Respondent {
    private final ScenarioGame table;
    private final OpenQuestions open;

    Respondent(ScenarioGame table, OpenQuestions open) {
        this.table = table;
        this.open = open;
    }

    /** Answers until the game is at rest. */
    void settle() {
        while (!table.atRest()) {
            respond();
        }
    }

    /** Answers the pending question, and those that belong with it. */
    void respond() {
        Question question = table.question();
        if (question.kind() == Kind.CAST) {
            new CastOffer(table, this).answer();
        } else if (question.kind() == Kind.ATTACKERS || question.kind() == Kind.BLOCKERS) {
            declareNoMoreThanRequired(question);
        } else if (!fromQueue(fit -> accepted(() -> give(fit))) && !declinesByChoosingNothing(question)) {
            LegalWaySearch.play(table, trail -> {
                        leftOpen(trail);
                        refuseADeadEnd();
                    })
                    .require();
        }
    }

    /** Answers the pending question as one of the choices of a try, which is refused whole if the answer is. */
    void respondWithin(ChoiceWalk trail) {
        respondWithin(() -> leftOpen(trail));
    }

    /** The same, with another way to answer if the queue does not. */
    void respondWithin(Runnable otherwise) {
        if (!fromQueue(fit -> {
            give(fit);
            return true;
        })) {
            otherwise.run();
        }
    }

    /** Offers each fit in the queue's order until one is taken, using up the {@code refused} answers on the way. */
    boolean fromQueue(Predicate<AnswerMatcher.Fit> take) {
        return fromQueue(AnswerMatcher::fit, take);
    }

    /** As {@link #fromQueue(Predicate)}, with another way of fitting the first of some answers. */
    <T> boolean fromQueue(BiFunction<AnswerMatcher, List<Waiting>, Optional<T>> fit, Predicate<T> take) {
        List<Waiting> waiting = table.queue().waiting();
        if (waiting.isEmpty()) {
            return false;
        }
        AnswerMatcher fitting = table.fitting();
        for (int place = 0; place < waiting.size(); place++) {
            Waiting next = waiting.get(place);
            if (!fitting.addresses(next.answer())
                    || (next.answer().source() == null && onlyMakesMana(table.question()))) {
                continue;
            }
            if (next.answer().refused()) {
                assertRefused(fitting, next);
            } else if (fit.apply(fitting, waiting.subList(place, waiting.size()))
                    .filter(take)
                    .isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Tapping a Forest, or whatever the engine's payment needs, takes only a {@code choose} that names it. */
    private static boolean onlyMakesMana(Question question) {
        return question.kind() == Kind.MANA && (question.suggestion() != null || Answers.only(question) != null);
    }

    private void assertRefused(AnswerMatcher fitting, Waiting refused) {
        Reply reply = refused.answer().reply();
        if (!fitting.tests(reply)) {
            return;
        }
        if (fitting.offers(reply) && !cannotGoTogether(fitting, refused)) {
            throw new ScenarioFailure(
                    refused.answer().line(),
                    "the answer " + refused.answer(),
                    "not on offer",
                    FailureText.question(table.question(), table.board()));
        }
        table.queue(table.queue().without(List.of(refused)));
    }

    /** Targets that are each on offer may still be refused as a group (601.2c). */
    private boolean cannotGoTogether(AnswerMatcher fitting, Waiting refused) {
        return table.asks(Kind.TARGETS)
                && refused.answer().reply() instanceof Reply.Choose choose
                && choose.list()
                && fitting.fit(List.of(refused))
                        .filter(fit -> !LegalWaySearch.judge(table, trail -> table.answer(fit.answer(), Origin.QUEUE))
                                .legal())
                        .isPresent();
    }

    private void give(AnswerMatcher.Fit fit) {
        AnswerMatcher fitting = table.fitting();
        // A refusal that stands behind the answer waits for a later question, but has been borne out by this one.
        table.queue(table.queue()
                .without(fit.used())
                .served(later -> later.answer().refused()
                        && fitting.addresses(later.answer())
                        && fitting.tests(later.answer().reply())
                        && !fitting.offers(later.answer().reply())));
        table.answer(fit.answer(), Origin.QUEUE);
        for (Waiting used : fit.used()) {
            if (used.answer().reply() instanceof Reply.May may && may.pay() != null && table.asks(Kind.PAY)) {
                pay(used.answer(), may.pay());
            }
        }
    }

    private void pay(ScriptedAnswer answer, List<StatedManaSource> sources) {
        LegalWaySearch.Verdict verdict = LegalWaySearch.play(table, trail -> {
            table.answer(new Payments(table, trail).of(sources), Origin.QUEUE);
            while (!table.over() && partOfPaying(table.question())) {
                respondWithin(trail);
            }
        });
        if (!verdict.legal()) {
            throw new ScenarioFailure(answer.line(), "the payment of " + answer, "legal", verdict.reasons());
        }
    }

    /** Whether a question that follows an announcement or a payment is still part of it. */
    static boolean partOfPaying(Question question) {
        return question.announcing()
                || (question.suggestion() != null
                        && (question.kind() == Kind.MANA || question.kind() == Kind.REPLACEMENT));
    }

    /** Whether the engine takes an answer. One that it refuses has no legal value, and so does not fit. */
    private boolean accepted(Runnable answer) {
        return LegalWaySearch.play(table, trail -> {
                    answer.run();
                    refuseADeadEnd();
                })
                .legal();
    }

    private void refuseADeadEnd() {
        IllegalAnswerException.refuse(DeadEnds.whyUnpayable(table.game().controls()));
    }

    /** Answers with no help from the queue: the first try gives the default, and later ones all the rest. */
    void leftOpen(ChoiceWalk trail) {
        Question question = table.question();
        boolean automatic = question.kind() == Kind.PAY
                || Answers.only(question) != null
                || (question.suggestion() != null && question.kind() != Kind.DIVIDE);
        if (automatic) {
            table.answer(Alternatives.usual(question), Origin.AUTOMATIC);
            return;
        }
        Origin origin = table.strict() && interchangeable(question) ? Origin.AUTOMATIC : Origin.DEFAULT;
        Answer first = trail.pick(Answer.class, () -> Stream.of(open.choose(question, table::alternatives)));
        // The other answers take work to find, and are wanted only once the first is refused.
        boolean retry = trail.pick(List.of(false, true));
        table.answer(retry ? trail.pick(Answer.class, table::alternatives) : first, origin);
    }

    /** Instances of one trigger count as interchangeable, whatever caused each. */
    private boolean interchangeable(Question question) {
        Stream<?> kinds = question.kind() == Kind.STACK_ORDER
                ? question.options().stream()
                        .map(Option.OfAbility.class::cast)
                        .map(trigger -> List.of(trigger.source().name(), trigger.keyword(), trigger.text()))
                        .distinct()
                : table.alternatives();
        return kinds.limit(2).count() < 2;
    }

    private void declareNoMoreThanRequired(Question question) {
        LegalWaySearch.play(
                        table,
                        trail -> table.answer(
                                trail.pick(
                                        Answer.class,
                                        () -> Stream.concat(
                                                Stream.concat(
                                                        Stream.of(Answer.pick()),
                                                        Stream.ofNullable(question.suggestion())),
                                                Alternatives.fewestFirst(question))),
                                Origin.STEP))
                .require();
    }

    /** Where a "yes" would force a choice, choosing nothing is a way to say no. */
    private boolean declinesByChoosingNothing(Question question) {
        AnswerMatcher fitting = table.fitting();
        Optional<Waiting> nothing = table.queue().waiting().stream()
                .filter(next -> fitting.addresses(next.answer()))
                .findFirst()
                .filter(next -> next.answer().reply() instanceof Reply.Choose choose
                        && choose.values().isEmpty()
                        && !next.answer().refused());
        if (question.kind() != Kind.MAY || question.options().size() < 2 || nothing.isEmpty()) {
            return false;
        }
        boolean forced = LegalWaySearch.judge(table, trail -> {
                    table.answer(Answer.pick(0), Origin.QUEUE);
                    if (!table.asks(Kind.CHOOSE) || table.question().min() == 0) {
                        throw new IllegalAnswerException("608.2d", "nothing has to be chosen");
                    }
                })
                .legal();
        if (forced) {
            table.queue(table.queue().without(List.of(nothing.get())));
            table.answer(Answer.pick(1), Origin.QUEUE);
        }
        return forced;
    }
}
