package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Duration;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.attempt.DamageRemoval;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import org.jspecify.annotations.Nullable;

/**
 * Ends, all at once, the lasting effects whose time is up. At the end of a turn, damage is removed with them (514.2).
 */
@SavedAs("turn.EndEffects")
public record EndEffects(Duration.Until moment, int player) implements Instruction {
    @Override
    public void perform(Resolution resolution) {
        TaskContext game = resolution.game();
        if (moment == Duration.Until.END_OF_TURN) {
            game.all(Status.class).stream()
                    .filter(status -> status.damage() > 0 && !keepsDamage(game, game.object(status.id())))
                    .forEach(status -> game.put(status.withDamage(0)));
        }
        LastingEffects.end(
                game,
                game.all(LastingEffect.class).stream()
                        .filter(effect -> over(
                                effect,
                                game.turn(),
                                moment == Duration.Until.YOUR_NEXT_TURN
                                        && game.player(player).lost()))
                        .toList());
    }

    private static boolean keepsDamage(TaskContext game, @Nullable GameObject object) {
        return object != null
                && object.permanent()
                && !game.refusals(new DamageRemoval(object)).isEmpty();
    }

    private boolean over(LastingEffect effect, Turn turn, boolean gone) {
        boolean theirs = effect.controller() == player;
        return switch (effect.until()) {
            case END_OF_COMBAT -> moment == Duration.Until.END_OF_COMBAT || moment == Duration.Until.END_OF_TURN;
            case END_OF_TURN -> moment == Duration.Until.END_OF_TURN;
            case YOUR_NEXT_TURN -> moment == Duration.Until.YOUR_NEXT_TURN && theirs;
            case END_OF_YOUR_NEXT_TURN ->
                theirs && (gone || (moment == Duration.Until.END_OF_TURN && effect.turn() < turn.number()));
            case NEXT_END_STEP -> moment == Duration.Until.YOUR_NEXT_END_STEP;
            case YOUR_NEXT_END_STEP -> theirs && (gone || moment == Duration.Until.YOUR_NEXT_END_STEP);
            case END_OF_GAME -> false;
        };
    }
}
