package io.github.manarete.internal.change;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.PhasedOut;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Phase;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes permanents out of the game's sight, and brings them back (702.26). */
public final class Phasing {
    /** The turn-based action of the untap step (502.1). */
    @SavedAs("change.Phasing.InUntapStep")
    public record InUntapStep() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Driver driver = resolution.driver();
            List<Event> events = new ArrayList<>(out(
                    driver,
                    driver.in(Zone.BATTLEFIELD, resolution.you()).stream()
                            .filter(permanent -> permanent.has("phasing"))
                            .toList()));
            for (PhasedOut away : driver.all(PhasedOut.class)) {
                int controller = carrier(driver, away).object().controller();
                if (controller == resolution.you() || driver.player(controller).lost()) {
                    events.add(new Phase(away.object(), false, 0));
                }
            }
            resolution.happen(events);
        }

        private static PhasedOut carrier(Board board, PhasedOut away) {
            PhasedOut host = board.find(PhasedOut.class, away.along());
            return host == null ? away : carrier(board, host);
        }
    }

    private Phasing() {}

    /** The events by which permanents phase out, and with them whatever is attached to them (702.26g, 702.26h). */
    public static List<Phase> out(Board board, List<GameObject> permanents) {
        Map<Integer, Phase> events = new TreeMap<>();
        permanents.forEach(permanent -> events.put(permanent.id(), new Phase(permanent, true, 0)));
        for (int before = -1; before < events.size(); ) {
            before = events.size();
            for (Attachment attachment : board.all(Attachment.class)) {
                if (events.containsKey(attachment.to()) && board.attachedTo(attachment.to()) != attachment.id()) {
                    events.put(
                            attachment.id(),
                            new Phase(board.get(GameObject.class, attachment.id()), true, attachment.to()));
                }
            }
        }
        return List.copyOf(events.values());
    }

    public static void leave(Driver driver, Phase event) {
        GameObject permanent = driver.find(GameObject.class, event.object().id());
        if (permanent != null) {
            List<ObjectFact> facts = driver.state().factsAbout(permanent.id());
            facts.forEach(driver::remove);
            driver.remove(permanent);
            driver.put(new PhasedOut(
                    permanent.id(),
                    permanent,
                    facts.stream()
                            .filter(fact -> !(fact instanceof Attacker || fact instanceof Blocker))
                            .toList(),
                    event.along()));
        }
    }

    public static void comeBack(Driver driver, PhasedOut away) {
        driver.remove(away);
        if (!driver.player(away.object().owner()).lost()) {
            driver.put(away.object());
            away.facts().forEach(driver::put);
            // Phasing does not break its controller's control (702.26d), and their turn has begun without it.
            if (driver.turn().active() == away.object().controller()) {
                driver.put(driver.status(away.id()).withSick(false));
            }
            driver.put(driver.status(away.id()).withDamage(0));
        }
    }
}
