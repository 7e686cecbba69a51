package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells a game as it is played: a line for each turn, each decision other than a pass, and each resolution. */
public final class GameLog implements Simulation.Spectator {
    private final Consumer<String> out;
    private int turn = -1;

    public GameLog(Consumer<String> out) {
        this.out = out;
    }

    @Override
    public void deciding(Board board, Question question, Answer answer) {
        Turn now = board.turn();
        if (now.number() != turn) {
            turn = now.number();
            String lives = board.players().stream()
                    .map(player -> player.name() + " at " + player.life())
                    .collect(Collectors.joining(", "));
            out.accept((turn == 0 ? "Before the first turn" : "Turn " + turn) + ": " + lives);
        }
        if (!(answer instanceof Action.Pass) && !(answer instanceof Answer.Payment)) {
            String source = question.source().id() == 0
                    ? ""
                    : " for " + question.source().name();
            String said = answer instanceof Action action
                    ? " " + action(board, action)
                    : ", " + question.prompt() + source + ": " + reply(question, answer);
            out.accept("  " + (turn == 0 ? "" : now.step().word() + ": ")
                    + board.player(question.player()).name() + said);
        }
    }

    @Override
    public void resolved(StackObject object) {
        out.accept("    resolved: "
                + (object.kind() == StackObject.Kind.SPELL
                        ? ""
                        : object.source().name() + ", ") + object.text());
    }

    private static String action(Board board, Action action) {
        if (action instanceof Action.Cast cast) {
            return "casts " + name(board, cast.object());
        }
        if (action instanceof Action.PlayLand play) {
            return "plays " + name(board, play.object());
        }
        return action instanceof Action.Activate activate
                ? "uses ability " + (activate.ability() + 1) + " of " + name(board, activate.object())
                : action.toString();
    }

    private static String name(Board board, int id) {
        return Objects.requireNonNullElse(board.object(id), GameObject.NONE).name();
    }

    private static String reply(Question question, Answer answer) {
        if (answer instanceof Answer.Picks picks) {
            return picks.places().isEmpty()
                    ? "none"
                    : picks.places().stream()
                            .map(place -> option(question.options().get(place)))
                            .collect(Collectors.joining("; "));
        }
        if (answer instanceof Answer.Shares shares) {
            return IntStream.range(0, shares.amounts().size())
                    .mapToObj(place -> shares.amounts().get(place) + " to "
                            + option(question.options().get(place)))
                    .collect(Collectors.joining("; "));
        }
        return answer instanceof Answer.Name name ? name.name() : String.valueOf(((Answer.Quantity) answer).value());
    }

    private static String option(Option option) {
        if (option instanceof Option.Thing thing) {
            return thing.entity().name();
        } else if (option instanceof Option.Word word) {
            return word.word();
        } else if (option instanceof Option.Pair pair) {
            return pair.with().name() + " at " + pair.at().name();
        } else if (option instanceof Option.Share share) {
            return share.entity().name();
        } else if (option instanceof Option.OfAbility ability) {
            return ability.source().name() + ", " + ability.text();
        }
        return option instanceof Option.OfMana mana ? mana.mana().toString() : option.toString();
    }
}
