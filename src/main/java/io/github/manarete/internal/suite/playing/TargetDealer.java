package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.StatedTarget;
import io.github.manarete.internal.suite.names.Likeness;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Deals a step's flat list of targets out to the words "target" as the engine asks about each. */
final class TargetDealer {
    private static final String RULE = "601.2c";

    private final ScenarioGame table;
    private final ChoiceWalk trail;
    private final @Nullable List<StatedTarget> aims;
    private final Map<Integer, Integer> amounts = new HashMap<>();
    private int used;

    TargetDealer(ScenarioGame table, ChoiceWalk trail, @Nullable List<StatedTarget> aims) {
        this.table = table;
        this.trail = trail;
        this.aims = aims;
    }

    /** The next few of the stated targets, as many as can be; empty if the step states none. */
    Optional<Answer> targets(Question question) {
        if (aims == null) {
            return Optional.empty();
        }
        int most = Math.min(question.max(), aims.size() - used);
        if (most < question.min()) {
            throw new IllegalAnswerException(RULE, "it needs more targets than the " + aims.size() + " listed");
        }
        int count = trail.pick(IntStream.iterate(most, n -> n >= question.min(), n -> n - 1)
                .boxed()
                .toList());
        List<Integer> places = new ArrayList<>();
        for (StatedTarget aim : aims.subList(used, used + count)) {
            int place = place(question, aim.target(), places);
            places.add(place);
            if (aim.amount() != null) {
                amounts.put(entity(question, place).id(), aim.amount());
            }
        }
        used += count;
        return Optional.of(new Answer.Picks(places));
    }

    private int place(Question question, Reference target, List<Integer> taken) {
        List<Integer> offered = table.fitting().meaning(target);
        List<Integer> free =
                offered.stream().filter(place -> !taken.contains(place)).toList();
        if (free.isEmpty()) {
            throw offered.isEmpty()
                    ? new IllegalAnswerException(whyNot(target))
                    : new IllegalAnswerException(List.of(new Refusal(
                            List.of("115.3", RULE), target + " cannot be chosen twice for one word \"target\"")));
        }
        return trail.pick(Likeness.unlike(free, place -> table.likeness(entity(question, place))));
    }

    private List<Refusal> whyNot(Reference target) {
        Board board = table.board();
        List<Refusal> refusals = new ArrayList<>();
        Stream.<Entity>concat(board.all(Player.class).stream(), board.all(GameObject.class).stream())
                .filter(table.referents().meaning(target, board))
                .forEach(entity -> refusals.addAll(table.game().whyNotTarget(entity)));
        if (refusals.stream().noneMatch(refusal -> refusal.rules().contains(RULE))) {
            refusals.add(Refusal.of(RULE, target + " is not a legal target"));
        }
        return refusals;
    }

    private static Entity entity(Question question, int place) {
        return ((Option.Thing) question.options().get(place)).entity();
    }

    /** The amounts that stand beside the targets; empty if none does. */
    Optional<Answer> shares(Question question) {
        if (amounts.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> shares = question.options().stream()
                .map(option ->
                        amounts.getOrDefault(((Option.Share) option).entity().id(), 0))
                .toList();
        amounts.clear();
        return Optional.of(new Answer.Shares(shares));
    }

    /** Refuses the try if a stated target or amount was not asked for. */
    void finish() {
        if (aims != null && used < aims.size()) {
            throw new IllegalAnswerException(RULE, "it has no place for the target " + aims.get(used));
        }
        if (!amounts.isEmpty()) {
            throw new IllegalAnswerException("601.2d", "it divides nothing among its targets");
        }
    }
}
