package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.SpendingRestriction;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.attempt.ManaLost;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Empties a player's mana pool as a step ends, but for the mana that an effect keeps there (106.4). */
@SavedAs("cost.EmptyPool")
public record EmptyPool(int player, Step step) implements Instruction {
    /** A pool is about to empty. Rules of the {@code mana} group find each {@link Keep} that applies to it. */
    public record Emptying(int player) {}

    /**
     * A static ability: "[players] don't lose unspent mana of these types as steps and phases end".
     *
     * @param becomes the type that such mana turns into instead of being lost, or null
     */
    @SavedAs("cost.EmptyPool.Keep")
    public record Keep(
            @Expects(Expects.Sort.PLAYERS) Selector players,
            List<ManaType> types,
            @Nullable ManaType becomes) implements BehaviorNode {
        /** Whether an ability of this kind applies to that player. */
        public static boolean covers(Emptying emptying, Ability ability, Scope scope) {
            return ((Keep) ability.behavior()).players.includes(scope.board().player(emptying.player()), scope);
        }

        @Override
        public String describe(Printer printer) {
            return printer.does(players, "keep unspent mana of ") + English.manaTypes(types)
                    + " as steps and phases end"
                    + (becomes == null ? "" : ", and it becomes " + English.manaTypes(List.of(becomes)));
        }
    }

    @Override
    public void perform(Resolution resolution) {
        TaskContext game = resolution.game();
        Emptying emptying = new Emptying(player);
        List<Keep> keeps = game.consult(AgendaGroup.MANA, List.of(emptying)).values(emptying, Keep.class);
        List<ManaPool.Unit> kept = new ArrayList<>();
        Mana lost = Mana.NONE;
        for (ManaPool.Unit unit : game.pool(player).units()) {
            List<Keep> fitting = keeps.stream()
                    .filter(keep -> keep.types.contains(unit.type()))
                    .toList();
            if (stays(unit)) {
                kept.add(unit);
            } else if (fitting.stream().anyMatch(keep -> keep.becomes == null)) {
                kept.add(outlasting(unit, unit.type()));
            } else if (fitting.isEmpty()) {
                lost = lost.plus(Mana.of(unit.type(), 1));
            } else {
                // Of several replacements, the player picks one (616.1).
                List<ManaType> types = fitting.stream()
                        .flatMap(keep -> Stream.ofNullable(keep.becomes))
                        .distinct()
                        .sorted()
                        .toList();
                (types.size() < 2
                                ? types
                                : resolution
                                        .ask(player)
                                        .pick(
                                                Question.Kind.MANA,
                                                "mana that it becomes",
                                                types,
                                                type -> new Option.OfMana(Mana.of(type, 1)),
                                                1,
                                                1))
                        .forEach(type -> kept.add(outlasting(unit, type)));
            }
        }
        leave(game, player, kept);
        if (lost.total() > 0) {
            ManaLost loss = new ManaLost(player, lost);
            resolution.then(game.consult(AgendaGroup.TURN, List.of(loss))
                    .values(loss, Effect.class)
                    .toArray(Effect[]::new));
        }
    }

    /** Mana that an effect keeps. Whatever made it stay for a time is over, and does not begin again. */
    private static ManaPool.Unit outlasting(ManaPool.Unit unit, ManaType type) {
        SpendingRestriction old = unit.restriction();
        return new ManaPool.Unit(
                type,
                unit.snow(),
                old == null
                        ? null
                        : new SpendingRestriction(
                                old.spells(),
                                old.abilities(),
                                old.source(),
                                old.whenSpent(),
                                null,
                                old.notForGeneric()),
                unit.source());
    }

    private boolean stays(ManaPool.Unit unit) {
        SpendingRestriction terms = unit.restriction();
        Duration.Until until = terms == null ? null : terms.stays();
        return until != null
                && step != Step.CLEANUP
                && (until != Duration.Until.END_OF_COMBAT || step != Step.END_COMBAT);
    }

    /** No mana is no fact. */
    static void leave(BoardEditor game, int player, List<ManaPool.Unit> units) {
        if (units.isEmpty()) {
            game.remove(new ManaPool(player, units));
        } else {
            game.put(new ManaPool(player, units));
        }
    }
}
