package io.github.manarete.internal.game.referee;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.legal.Attaching;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * An Aura that enters with nothing said about what it enchants: its controller chooses, or it stays (303.4f, 303.4g).
 */
@SavedAs("referee.ChooseHost")
public record ChooseHost() implements Instruction {
    @Override
    public void perform(Resolution resolution) {
        if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
            List<Entity> host = asker(resolution, move.player())
                    .choose("what it enchants", Attaching.hosts(resolution.game(), move.becoming()), 1, 1);
            if (!host.isEmpty()) {
                resolution.replaceWith(List.of(
                        move.with(move.entry().withAttachedTo(host.get(0).id()))));
            } else {
                resolution.replaceWith(
                        move.from() == Zone.STACK ? List.of(move.redirectedTo(Zone.GRAVEYARD)) : List.of());
            }
        }
    }

    /** It is the resolving spell or ability that has the player choose. */
    private static Asker asker(Resolution resolution, int player) {
        List<StackObject> stack = resolution.game().all(StackObject.class);
        return stack.isEmpty()
                ? resolution.ask(player)
                : new Asker(
                        resolution.game(), player, stack.get(stack.size() - 1).source(), false);
    }
}
