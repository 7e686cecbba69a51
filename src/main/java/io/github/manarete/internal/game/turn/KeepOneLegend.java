package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.LegendRule;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** A player chooses which of their legendary permanents with this name stays (704.5j). */
@SavedAs("turn.KeepOneLegend")
public record KeepOneLegend(int player, String name) implements StateBasedActions.Decision {
    @Override
    public boolean applies(RuleConsultant game) {
        return legends(game).size() > 1;
    }

    @Override
    public List<Event> decide(TaskContext game) {
        List<GameObject> legends = legends(game);
        List<GameObject> kept = Asker.ofGame(game, player).choose("legendary permanent to keep", legends, 1, 1);
        return legends.stream()
                .filter(legend -> !kept.contains(legend))
                .<Event>map(legend -> ZoneChange.of(legend, Zone.GRAVEYARD, ZoneChange.Reason.GAME_RULE))
                .toList();
    }

    private List<GameObject> legends(RuleConsultant game) {
        return game.in(Zone.BATTLEFIELD, player).stream()
                .filter(object -> object.legendary()
                        && object.name().equals(name)
                        && game.refusals(new LegendRule(object)).isEmpty())
                .toList();
    }
}
