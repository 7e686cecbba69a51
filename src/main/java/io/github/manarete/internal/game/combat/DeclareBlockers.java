package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.attempt.CombatAttempt;
import io.github.manarete.fact.event.BecomesBlocked;
import io.github.manarete.fact.event.Blocks;
import io.github.manarete.fact.event.Unblocked;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Each player who is attacked declares blockers in turn (509.1, 802.4), and then the blocks happen at once. */
@SavedAs("combat.DeclareBlockers")
public record DeclareBlockers() implements Instruction {
    @SavedAs("combat.DeclareBlockers.Next")
    private record Next(List<Integer> defenders, List<Event> blocks) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (defenders.isEmpty()) {
                resolution.happen(outcome(resolution.game()));
                return;
            }
            DeclarationCheck.Declared declared = new DeclarationCheck(resolution.game(), defenders.get(0), false).ask();
            if (!declared.cost().equals(Cost.FREE)) {
                resolution.run(Context.ofGame(defenders.get(0)), declared.payment());
            }
            resolution.then(new Next(
                    List.copyOf(defenders.subList(1, defenders.size())),
                    Stream.concat(blocks.stream(), declared.pairs().stream().map(CombatAttempt::event))
                            .toList()));
        }

        private List<Event> outcome(Board board) {
            List<Event> events = new ArrayList<>();
            Set<Integer> blocked = new HashSet<>();
            for (Event event : blocks) {
                if (event instanceof Blocks block && DeclareAttackers.stillControls(board, block)) {
                    events.add(block);
                    blocked.add(block.attacker().id());
                }
            }
            for (Attacker attacker : board.all(Attacker.class)) {
                GameObject creature = board.get(GameObject.class, attacker.id());
                if (!attacker.blocked()) {
                    events.add(
                            blocked.contains(attacker.id()) ? new BecomesBlocked(creature) : new Unblocked(creature));
                }
            }
            return events;
        }
    }

    @Override
    public void perform(Resolution resolution) {
        List<Attacker> attackers = resolution.game().all(Attacker.class);
        resolution.then(new Next(
                resolution.game().players().stream()
                        .map(Player::id)
                        .filter(player -> attackers.stream().anyMatch(attacker -> attacker.defendingPlayer() == player))
                        .toList(),
                List.of()));
    }
}
