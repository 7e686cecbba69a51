package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Protector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.TaskContext;
import java.util.List;
import java.util.Optional;

/** Who protects a battle (310.9). */
public final class Battles {
    private Battles() {}

    /** The controller of a battle chooses its protector; with nobody to choose, it goes to the graveyard (310.11). */
    public static Optional<Event> chooseProtector(TaskContext game, GameObject battle) {
        List<Player> able = game.players().stream()
                .filter(player -> (player.id() != battle.controller()) == battle.is("Siege"))
                .toList();
        List<Player> chosen = new Asker(game, battle.controller(), battle, false).choose("its protector", able, 1, 1);
        if (chosen.isEmpty()) {
            return Optional.of(ZoneChange.of(battle, Zone.GRAVEYARD, ZoneChange.Reason.GAME_RULE));
        }
        game.put(new Protector(battle.id(), chosen.get(0).id()));
        Combatants.removeAttacked(game, battle.id());
        return Optional.empty();
    }
}
