package io.github.manarete.internal.turn;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.LegendRule;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Asker;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/** A player chooses which of their legendary permanents with this name stays (704.5j). */
@SavedAs("turn.KeepOneLegend")
public record KeepOneLegend(int player, String name) implements StateBasedActions.Decision {
    @Override
    public boolean applies(Driver driver) {
        return legends(driver).size() > 1;
    }

    @Override
    public List<Event> decide(Driver driver) {
        List<GameObject> legends = legends(driver);
        List<GameObject> kept = Asker.ofGame(driver, player).choose("legendary permanent to keep", legends, 1, 1);
        return legends.stream()
                .filter(legend -> !kept.contains(legend))
                .<Event>map(legend -> ZoneChange.of(legend, Zone.GRAVEYARD, ZoneChange.Reason.GAME_RULE))
                .toList();
    }

    private List<GameObject> legends(Driver driver) {
        return driver.in(Zone.BATTLEFIELD, player).stream()
                .filter(object -> object.legendary()
                        && object.name().equals(name)
                        && driver.refusals(new LegendRule(object)).isEmpty())
                .toList();
    }
}
