package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.game.engine.Answers;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.answers.AnswerMatcher;
import io.github.manarete.internal.suite.answers.AnswerQueue;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.Reply;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.model.StatedChoices;
import io.github.manarete.internal.suite.names.FailureText;
import io.github.manarete.internal.suite.names.Fragments;
import io.github.manarete.internal.suite.names.Matching;
import io.github.manarete.internal.suite.playing.GivenAnswer.Origin;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One try at answering the questions of casting a spell or activating an ability (601.2) from a step's own keys. */
final class Announcement {
    private static final String NORMAL = "normal";
    private static final int FEW_SUBSTITUTES = 8;
    private static final Refusal NO_MODES = Refusal.of("700.2", "it has no modes to choose");
    private static final Refusal NO_X = Refusal.of("107.3", "it has no X to choose");
    private static final Refusal NO_LIFE = Refusal.of("107.4f", "it has no Phyrexian mana to pay with life");
    private static final Refusal NO_MANA = Refusal.of("601.2g", "it costs no mana, so nothing can be tapped for it");
    private static final StatedChoices NOTHING =
            new StatedChoices(null, null, null, null, null, null, null, null, null);

    private final ScenarioGame table;
    private final Respondent respondent;
    private final ChoiceWalk trail;
    private final ScriptedAction.@Nullable Use use;
    private final StatedChoices stated;
    private final Costs costs;
    private final List<String> with;
    private final TargetDealer aiming;
    private final Set<Question.Kind> asked = EnumSet.noneOf(Question.Kind.class);

    /** An answer that this try must use, for its X to be the one meant. */
    private AnswerQueue.@Nullable Waiting listed;

    /** Which optional and alternative costs are used besides those that {@code with} lists. */
    enum Costs {
        NONE,
        /** Only the one that the effect which offers the spell imposes. */
        GRANTED,
        OPEN
    }

    Announcement(
            ScenarioGame table,
            Respondent respondent,
            ChoiceWalk trail,
            ScriptedAction.@Nullable Use use,
            Costs costs) {
        this.table = table;
        this.respondent = respondent;
        this.trail = trail;
        this.use = use;
        this.stated = use == null ? NOTHING : use.choices();
        this.costs = costs;
        this.with = new ArrayList<>(Objects.requireNonNullElse(stated.with(), List.<Name>of()).stream()
                .map(word -> Fragments.plain(word.text()))
                .toList());
        this.aiming = new TargetDealer(table, trail, stated.targets());
    }

    /** Answers the pending question. */
    void answer() {
        Question question = table.question();
        // Once the payment is under way, the questions are those of mana abilities and other costs.
        Optional<Answer> answer = asked.contains(Question.Kind.PAY) ? Optional.empty() : fromKeys(question);
        asked.add(question.kind());
        if (answer.isPresent()) {
            table.answer(answer.get(), Origin.STEP);
        } else if (offersSubstitutes(question)) {
            respondent.respondWithin(() -> table.answer(substitutes(question), Origin.AUTOMATIC));
        } else if (use != null && question.kind() != Question.Kind.CHOOSE && Answers.only(question) != null) {
            leaveToLaterQuestions();
            respondent.leftOpen(trail);
        } else {
            respondent.respondWithin(trail);
        }
    }

    /** Whether it asks what is tapped or exiled in place of mana, before a payment that the step states. */
    private boolean offersSubstitutes(Question question) {
        return stated.pay() != null
                && !asked.contains(Question.Kind.PAY)
                && question.kind() == Question.Kind.CHOOSE
                && question.min() == 0
                && question.suggestion() instanceof Answer.Picks;
    }

    /**
     * They pay what the stated mana does not. The engine suggests those that it needs with all mana at hand, so later
     * tries add the oldest of the rest one by one, and then, among a few, try every other choice.
     */
    private Answer substitutes(Question question) {
        List<Integer> least = ((Answer.Picks) Objects.requireNonNull(question.suggestion())).places();
        List<Integer> order = Stream.concat(
                        least.stream(),
                        IntStream.range(0, question.options().size()).boxed())
                .distinct()
                .toList();
        return trail.pick(
                Answer.class,
                () -> Stream.concat(
                        IntStream.rangeClosed(least.size(), question.max())
                                .mapToObj(count -> new Answer.Picks(order.subList(0, count))),
                        order.size() <= FEW_SUBSTITUTES ? table.alternatives() : Stream.empty()));
    }

    /** A step need not state its only legal target, and the answer that fits it is most likely meant for later. */
    private void leaveToLaterQuestions() {
        AnswerMatcher fitting = table.fitting();
        table.queue(table.queue()
                .served(answer -> !answer.answer().refused()
                        && fitting.addresses(answer.answer())
                        && fitting.fit(List.of(answer)).isPresent()));
    }

    private Optional<Answer> fromKeys(Question question) {
        return switch (question.kind()) {
            case FACE -> face();
            case WAY -> costs == Costs.OPEN ? Optional.empty() : Optional.of(way(question));
            case OPTIONAL_COST -> costs == Costs.OPEN ? Optional.empty() : Optional.of(times(question));
            case MODES -> Optional.ofNullable(stated.modes()).map(modes -> modes(question, modes));
            case X -> x(question);
            case PHYREXIAN_LIFE ->
                Optional.of(
                        stated.life() == null
                                ? trail.pick(Answer.class, table::alternatives)
                                : new Answer.Quantity(stated.life()));
            case TARGETS -> aiming.targets(question);
            case DIVIDE -> aiming.shares(question);
            case PAY -> Optional.ofNullable(stated.pay()).map(new Payments(table, trail)::of);
            default -> Optional.empty();
        };
    }

    /**
     * A step that lists what pays for "X cards" need not state X. The values that use its list are tried first, and
     * then all are as if there were no list.
     */
    private Optional<Answer> x(Question question) {
        if (stated.x() == null
                && use != null
                && question.source().characteristics().manaCost().variables() == 0) {
            AnswerMatcher fitting = table.fitting();
            listed = table.queue().waiting().stream()
                    .filter(next -> !next.answer().refused()
                            && fitting.addresses(next.answer())
                            && next.answer().reply() instanceof Reply.Choose choice
                            && choice.list()
                            && !choice.values().isEmpty())
                    .findFirst()
                    .filter(next -> trail.pick(List.of(true, false)))
                    .orElse(null);
        }
        return Optional.ofNullable(stated.x()).map(Answer.Quantity::new);
    }

    private Optional<Answer> face() {
        Name face = stated.face();
        if (face != null) {
            return Optional.of(table.fitting()
                    .word(face.text())
                    .orElseThrow(() -> new IllegalAnswerException("601.3", "the face " + face + " cannot be cast")));
        }
        return use == null
                ? Optional.empty()
                : table.fitting().word(use.object().toString());
    }

    private Answer way(Question question) {
        List<String> ways = question.options().stream().map(FailureText::option).toList();
        List<Integer> places = Matching.placesWhere(
                ways,
                way -> isListed(way)
                        || (parts(way).stream().anyMatch(this::isListed)
                                && parts(way).stream().allMatch(part -> isListed(part) || isNoCost(part))));
        if (!places.isEmpty()) {
            int place = trail.pick(places);
            String way = ways.get(place);
            (with.contains(way) ? List.of(way) : parts(way)).forEach(this::take);
            return Answer.pick(place);
        }
        places = Matching.placesWhere(ways, way -> isNoCost(way) || costs == Costs.GRANTED);
        if (places.isEmpty()) {
            throw new IllegalAnswerException(
                    "601.3", "it can be cast only with one of " + ways + ", which \"with\" does not list");
        }
        return Answer.pick(trail.pick(places));
    }

    private boolean isListed(String keyword) {
        return with.stream().anyMatch(word -> names(word, keyword));
    }

    /** A permission and a method of casting may each have a keyword. */
    private static List<String> parts(String way) {
        return List.of(way.split(Pattern.quote(Way.AND), -1));
    }

    /** A card type names the permission that is used, where there is one for each type. */
    private static boolean isNoCost(String way) {
        return way.equals(NORMAL)
                || way.equals("aftermath")
                || Stream.of(CardType.values()).anyMatch(type -> type.name().equalsIgnoreCase(way));
    }

    /** Two costs may share a keyword, so the first need not take every time that it is listed. */
    private Answer times(Question question) {
        int most = (int) Math.min(
                question.max(),
                with.stream().filter(word -> names(word, question.prompt())).count());
        int times = trail.pick(IntStream.iterate(Math.max(most, question.min()), n -> n >= question.min(), n -> n - 1)
                .boxed()
                .toList());
        IntStream.range(0, times).forEach(time -> take(question.prompt()));
        return new Answer.Quantity(times);
    }

    private void take(String keyword) {
        with.stream().filter(word -> names(word, keyword)).findFirst().ifPresent(with::remove);
    }

    private static boolean names(String word, String keyword) {
        return word.equals(keyword)
                || word.startsWith(keyword + " ")
                || keyword.startsWith(word + " ")
                || word.equals("multi" + keyword)
                || word.equals("mega" + keyword)
                || keyword.equals("multi" + word)
                || keyword.equals("mega" + word);
    }

    private Answer modes(Question question, List<Integer> modes) {
        return new Answer.Picks(Matching.of(table.fitting().modes(modes))
                .orElseThrow(() -> new IllegalAnswerException(List.of(new Refusal(
                        List.of("700.2", "700.2a", "601.2b"),
                        "the modes " + modes + " cannot be chosen: "
                                + FailureText.question(question, table.board()))))));
    }

    /** Refuses the try if the step states something that the engine never asked for. */
    void finish() {
        aiming.finish();
        if (listed != null && table.queue().has(listed)) {
            throw new IllegalAnswerException("107.3a", "with this X, " + listed.answer() + " is not used");
        }
        if (!with.isEmpty()) {
            throw new IllegalAnswerException("601.2b", "it cannot be cast with " + String.join(" and ", with));
        }
        unasked(Question.Kind.MODES, stated.modes() != null && !stated.modes().isEmpty(), NO_MODES);
        unasked(Question.Kind.X, stated.x() != null && stated.x() > 0, NO_X);
        unasked(Question.Kind.PHYREXIAN_LIFE, stated.life() != null && stated.life() > 0, NO_LIFE);
        unasked(Question.Kind.PAY, stated.pay() != null && !stated.pay().isEmpty(), NO_MANA);
    }

    /** Whether the engine allowed the action, and only a key of the step did not apply to it. */
    static boolean isOfAKeyNotAskedFor(Refusal refusal) {
        return List.of(NO_MODES, NO_X, NO_LIFE, NO_MANA).contains(refusal);
    }

    private void unasked(Question.Kind kind, boolean isStated, Refusal refusal) {
        if (isStated && !asked.contains(kind)) {
            throw new IllegalAnswerException(List.of(refusal));
        }
    }
}
