package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.attempt.StartingLife;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** The starting life total (103.4). Only a game in which a house rule changed it has this fact. */
@SavedAs("engine.StartingLifeTotal")
public record StartingLifeTotal(int life) implements Fact {
    private static final int USUAL = 20;
    private static final int WITH_COMMANDERS = 40;

    public static int of(Board board) {
        StartingLifeTotal changed = board.find(StartingLifeTotal.class, ONLY);
        return changed != null ? changed.life : board.all(CommanderRecord.class).isEmpty() ? USUAL : WITH_COMMANDERS;
    }

    /**
     * Asks the rules for it.
     *
     * @param beginning whether players are then given it, unless their position says another total than a usual one
     */
    public static void settle(TaskContext game, boolean beginning) {
        int usual = of(game);
        List<Player> players = game.all(Player.class);
        StartingLife start = new StartingLife(
                players.size(), !game.all(CommanderRecord.class).isEmpty());
        int life = SetValue.of(game.consult(AgendaGroup.TURN, List.of(start)), start, "the starting life total")
                .orElse(usual);
        if (life != usual) {
            game.put(new StartingLifeTotal(life));
            players.stream()
                    .filter(player -> beginning && (player.life() == usual || player.life() == USUAL))
                    .forEach(player -> game.put(player.withLife(life)));
        }
    }

    @Override
    public int id() {
        return ONLY;
    }
}
