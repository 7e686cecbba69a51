package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Untap;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The turn-based action of the untap step (502.3). */
@SavedAs("turn.Untapping")
public record Untapping() implements Instruction {
    /** The active player is about to untap. Rules of the {@code turn} group find the records below. */
    public record Due(int player) {}

    /** These permanents untap, unless something keeps them from it. */
    public record Untaps(List<GameObject> permanents) {}

    /** These permanents do not untap. */
    public record Held(List<GameObject> permanents) {}

    /** The active player may choose not to untap this permanent. */
    public record MayStay(int permanent) {}

    /** The active player untaps no more than so many of these. */
    public record AtMost(int count, List<GameObject> permanents) {}

    /** The lasting effect with this id was for this untap step only. */
    public record Over(int lastingEffect) {}

    /**
     * "Doesn't untap during its controller's untap step".
     *
     * @param players whose untap steps it means; null for those of each permanent's controller
     */
    @SavedAs("turn.Untapping.DoesntUntap")
    public record DoesntUntap(
            @Expects(Expects.Sort.PERMANENTS) Selector permanents,
            @Expects(Expects.Sort.PLAYERS) @Nullable Selector players,
            Condition condition)
            implements BehaviorNode {
        /** Those that it keeps from untapping in the present untap step. */
        public List<GameObject> held(Scope scope) {
            int active = scope.board().turn().active();
            return !condition.holds(scope) || (players != null && !during(scope))
                    ? List.of()
                    : Untapping.permanents(permanents, scope).stream()
                            .filter(permanent -> players != null || permanent.controller() == active)
                            .toList();
        }

        /** Whether the present untap step is one that it means. */
        public boolean during(Scope scope) {
            Player active = scope.board().player(scope.board().turn().active());
            return players == null
                    ? permanents.select(scope).stream()
                            .allMatch(permanent -> permanent.controller() == active.id()
                                    || !scope.board().exists(permanent))
                    : players.includes(active, scope);
        }

        @Override
        public String describe(Printer printer) {
            return printer.does(permanents, "stay tapped during ")
                    + (players == null
                            ? "its controller's untap step"
                            : printer.noun(players).possessive("untap step"))
                    + printer.asLongAs(condition);
        }
    }

    /** "You may choose not to untap this during your untap step." */
    @SavedAs("turn.Untapping.MayStayTapped")
    public record MayStayTapped() implements BehaviorNode {
        @Override
        public String describe(Printer printer) {
            return "you may leave " + printer.referents().self().a() + " tapped in your untap step";
        }
    }

    /** "Untap these during each other player's untap step." */
    @SavedAs("turn.Untapping.UntapsWithOthers")
    public record UntapsWithOthers(Selector permanents, Condition condition) implements BehaviorNode {
        public Untaps untaps(Scope scope) {
            return new Untaps(condition.holds(scope) ? Untapping.permanents(permanents, scope) : List.of());
        }

        @Override
        public String describe(Printer printer) {
            return printer.does(permanents, "untap in the untap steps of other players too")
                    + printer.asLongAs(condition);
        }
    }

    /** "These players can't untap more than so many of these during their untap steps." */
    @SavedAs("turn.Untapping.UntapLimit")
    public record UntapLimit(
            @Expects(Expects.Sort.PLAYERS) Selector players, int count, Selector permanents, Condition condition)
            implements BehaviorNode {
        public AtMost limit(Scope scope) {
            boolean applies = condition.holds(scope)
                    && players.includes(
                            scope.board().player(scope.board().turn().active()), scope);
            return new AtMost(count, applies ? Untapping.permanents(permanents, scope) : List.of());
        }

        @Override
        public String describe(Printer printer) {
            return "in their own untap step, " + printer.does(players, "untap ")
                    + printer.noun(permanents).counted("up to " + count) + " and no more" + printer.asLongAs(condition);
        }
    }

    @Override
    public void perform(Resolution resolution) {
        TaskContext game = resolution.game();
        Due due = new Due(resolution.you());
        Findings findings = game.consult(AgendaGroup.TURN, List.of(due));
        Set<GameObject> untapping = new TreeSet<>(Comparator.comparingInt(GameObject::id));
        findings.values(due, Untaps.class).forEach(found -> untapping.addAll(found.permanents()));
        untapping.removeIf(permanent -> !game.status(permanent.id()).tapped());
        findings.values(due, Held.class).forEach(found -> found.permanents().forEach(untapping::remove));
        List<MayStay> optional = findings.values(due, MayStay.class);
        untapping.removeIf(permanent -> optional.contains(new MayStay(permanent.id()))
                && new Asker(game, due.player(), permanent, false).may("leave it tapped", true));
        limit(Asker.ofGame(game, due.player()), untapping, findings.values(due, AtMost.class));
        findings.values(due, Over.class)
                .forEach(over -> LastingEffects.end(game, game.get(LastingEffect.class, over.lastingEffect())));
        resolution.happen(untapping.stream().map(Untap::new).toList());
    }

    /** The player picks one permanent after another, until each that is left would break a limit. */
    private static void limit(Asker asker, Set<GameObject> untapping, List<AtMost> limits) {
        List<GameObject> theirs = untapping.stream()
                .filter(permanent -> permanent.controller() == asker.player())
                .toList();
        List<AtMost> binding = limits.stream()
                .filter(limit -> among(limit, theirs) > limit.count())
                .toList();
        List<GameObject> left = new ArrayList<>(theirs);
        left.removeIf(permanent ->
                binding.stream().noneMatch(limit -> limit.permanents().contains(permanent)));
        left.forEach(untapping::remove);
        List<GameObject> picked = new ArrayList<>();
        while (!left.isEmpty()) {
            binding.stream()
                    .filter(limit -> among(limit, picked) >= limit.count())
                    .forEach(limit -> left.removeAll(limit.permanents()));
            picked.addAll(asker.choose("permanent to untap", List.copyOf(left), 1, 1));
            left.removeAll(picked);
        }
        untapping.addAll(picked);
    }

    private static long among(AtMost limit, List<GameObject> permanents) {
        return permanents.stream().filter(limit.permanents()::contains).count();
    }

    private static List<GameObject> permanents(Selector selector, Scope scope) {
        return selector.select(scope).stream()
                .filter(GameObject.class::isInstance)
                .map(GameObject.class::cast)
                .filter(object -> object.permanent() && scope.board().exists(object))
                .toList();
    }
}
