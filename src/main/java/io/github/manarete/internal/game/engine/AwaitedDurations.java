package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;

/**
 * The "for as long as" durations of a spell or ability on the stack, each of which may end before it resolves (611.2b).
 *
 * @param id that of the spell or ability
 * @param resolving whether it has begun to resolve
 */
@SavedAs("engine.AwaitedDurations")
public record AwaitedDurations(int id, List<Awaited> durations, boolean resolving) implements Fact {
    /** An instruction that begins an effect with a duration. */
    public interface Timed {
        Duration duration();
    }

    /**
     * An effect is about to begin, and the condition of its duration holds. The {@code forbid} group may refuse that.
     *
     * @param interrupted whether the duration has ended meanwhile, and began again before the resolution
     */
    public record Onset(boolean interrupted) {}

    /** What has become of a duration so far. */
    @SavedAs("engine.AwaitedDurations.Course")
    public enum Course {
        NOT_BEGUN,
        RUNNING,
        ENDED
    }

    /** The condition of one duration, with the place of the part whose targets it may refer to. */
    @SavedAs("engine.AwaitedDurations.Awaited")
    public record Awaited(int part, Condition condition, Course course) {}

    /** Starts to follow the durations of what has been put on the stack, if it has any. */
    public static void watch(BoardEditor game, StackObject object) {
        List<Awaited> durations = new ArrayList<>();
        for (int part = 0; part < object.parts().size(); part++) {
            collect(object.parts().get(part).effect(), part, durations);
        }
        if (!durations.isEmpty()) {
            game.put(new AwaitedDurations(object.id(), List.copyOf(durations), false));
        }
    }

    public static void resolve(BoardEditor game, StackObject object) {
        AwaitedDurations awaited = game.find(AwaitedDurations.class, object.id());
        if (awaited != null) {
            game.put(new AwaitedDurations(awaited.id, awaited.durations, true));
        }
    }

    /** Notes which durations have begun or ended. */
    static void follow(BoardEditor game) {
        for (AwaitedDurations old : game.all(AwaitedDurations.class)) {
            StackObject object = game.find(StackObject.class, old.id);
            if (object == null) {
                game.remove(old);
                continue;
            }
            List<Awaited> now = old.durations.stream()
                    .map(each -> old.next(each, object, game))
                    .toList();
            if (!now.equals(old.durations)) {
                game.put(new AwaitedDurations(old.id, now, old.resolving));
            }
        }
    }

    /** Whether the rules keep an effect of what is resolving from beginning. */
    static boolean missed(TaskContext game, Condition condition) {
        boolean interrupted = game.all(AwaitedDurations.class).stream()
                .filter(AwaitedDurations::resolving)
                .flatMap(awaited -> awaited.durations.stream())
                .anyMatch(each -> each.course == Course.ENDED && each.condition.equals(condition));
        return !(condition instanceof Condition.Always)
                && !game.refusals(new Onset(interrupted)).isEmpty();
    }

    private Awaited next(Awaited each, StackObject object, Board board) {
        Context context =
                object.context().withTargets(object.parts().get(each.part).targets());
        Course course;
        if (each.condition.holds(new Scope(board, context))) {
            course = each.course == Course.NOT_BEGUN ? Course.RUNNING : each.course;
        } else {
            // It may begin again during the resolution.
            course = resolving || each.course == Course.NOT_BEGUN ? Course.NOT_BEGUN : Course.ENDED;
        }
        return new Awaited(each.part, each.condition, course);
    }

    private static void collect(Effect effect, int part, List<Awaited> found) {
        // One that speaks of what the resolution will note cannot have begun before it.
        if (effect instanceof Timed timed
                && !(timed.duration().condition() instanceof Condition.Always)
                && Dataflow.free(timed.duration().condition()).isEmpty()) {
            found.add(new Awaited(part, timed.duration().condition(), Course.NOT_BEGUN));
        }
        effect.parts().forEach(inner -> collect(inner, part, found));
    }
}
