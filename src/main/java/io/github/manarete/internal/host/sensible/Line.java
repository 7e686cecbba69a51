package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line of play that has been tried.
 *
 * @param moves the player's own answers along it
 */
record Line(double worth, List<Move> moves) {
    /** One that the rules do not allow. */
    static final Line NONE = new Line(Double.NEGATIVE_INFINITY, List.of());

    /** @param question the {@link #gist} of what was asked */
    record Move(Object question, Answer answer) {}

    Line after(Question question, Answer answer) {
        return new Line(
                worth,
                Stream.concat(Stream.of(new Move(gist(question), answer)), moves.stream())
                        .toList());
    }

    Line plus(double bonus) {
        return new Line(worth + bonus, moves);
    }

    /** This one, unless the other is better. */
    Line or(Line other) {
        return other.worth > worth + 1e-6 ? other : this;
    }

    /** What the asked player sees of a question. It tells whether the game has gone as it did in imagination. */
    static Object gist(Question question) {
        return List.of(
                question.kind(),
                question.prompt(),
                List.of(question.source().id(), question.min(), question.max()),
                question.options().stream().map(Line::gist).toList());
    }

    private static Object gist(Option option) {
        if (option instanceof Option.Thing thing) {
            return List.of(thing.entity().id(), thing.entity().name());
        } else if (option instanceof Option.Share share) {
            return share.entity().id();
        }
        return option instanceof Option.OfAbility ability ? ability.source().id() : option;
    }
}
