package io.github.manarete.internal.suite.names;

import static java.util.stream.Collectors.joining;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** How failures spell what they found. */
public final class FailureText {
    private static final int MOST_ITEMS = 20;

    private FailureText() {}

    public static String entity(Entity entity) {
        return entity.name().isEmpty() ? "a face-down card" : entity.name();
    }

    public static String option(Option option) {
        if (option instanceof Option.Thing thing) {
            return entity(thing.entity());
        } else if (option instanceof Option.Word word) {
            return word.word();
        } else if (option instanceof Option.Mode mode) {
            return "mode " + mode.number();
        } else if (option instanceof Option.OfMana mana) {
            return mana.mana().toString();
        } else if (option instanceof Option.OfAbility ability) {
            return ability.source().name() + " (" + ability.text() + ")";
        } else if (option instanceof Option.Pair pair) {
            return entity(pair.with()) + " at " + entity(pair.at());
        }
        return entity(((Option.Share) option).entity());
    }

    /** Who is asked what, and what is on offer. */
    public static String question(Question question, Board board) {
        String source = question.source().id() == 0 ? "the game" : entity(question.source());
        String kind = question.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        String offer = question.kind().shape() == Question.Shape.NUMBER
                ? "from " + question.min() + " to " + question.max()
                : "of "
                        + list(question.options().stream()
                                .map(FailureText::option)
                                .toList());
        return source + " asks " + board.player(question.player()).name() + " ("
                + (question.prompt().isEmpty() ? kind : kind + ": " + question.prompt()) + ") " + offer;
    }

    /** What an answer picks, or the number or amounts that it gives. */
    public static String answer(Question question, Answer answer) {
        if (answer instanceof Answer.Picks picks) {
            return list(picks.places().stream()
                    .map(question.options()::get)
                    .map(FailureText::option)
                    .toList());
        }
        if (answer instanceof Answer.Name name) {
            return list(List.of(name.name()));
        }
        if (answer instanceof Answer.Shares shares) {
            return list(IntStream.range(0, shares.amounts().size())
                    .mapToObj(i -> shares.amounts().get(i) + " to "
                            + option(question.options().get(i)))
                    .toList());
        }
        return answer instanceof Answer.Quantity number ? Integer.toString(number.value()) : answer.toString();
    }

    public static String objects(List<? extends Entity> objects) {
        return list(objects.stream().map(FailureText::entity).toList());
    }

    /** A list as a suite would write it, with runs of one name counted, and cut short if it is long. */
    public static String list(List<String> names) {
        List<String> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= names.size(); end++) {
            if (end == names.size() || !names.get(end).equals(names.get(start))) {
                String run = (end - start > 1 ? (end - start) + " " : "") + names.get(start);
                runs.add(run.contains(",") ? '"' + run + '"' : run);
                start = end;
            }
        }
        String more = runs.size() > MOST_ITEMS ? ", and " + (runs.size() - MOST_ITEMS) + " more" : "";
        return runs.stream().limit(MOST_ITEMS).collect(joining(", ", "[", more + "]"));
    }
}
