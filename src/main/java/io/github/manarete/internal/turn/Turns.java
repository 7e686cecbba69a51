package io.github.manarete.internal.turn;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.ChosenMode;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.LastTurn;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.PhasedOut;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.state.History;
import java.util.List;

/** Goes from turn to turn. */
public final class Turns {
    /** An extra turn that a player is owed. The most recently created is taken first (500.7). */
    @SavedAs("turn.Turns.Extra")
    public record Extra(int id, int player) implements Fact {}

    /** Whose turn in the usual order came last, extra turns aside. */
    @SavedAs("turn.Turns.Rotation")
    public record Rotation(int player) implements Fact {
        @Override
        public int id() {
            return ONLY;
        }
    }

    private Turns() {}

    /** Takes the next turn off the schedule. A player who has left is still named, for the rules to skip (800.4k). */
    static int nextPlayer(Driver driver) {
        List<Extra> owed = driver.all(Extra.class);
        if (!owed.isEmpty()) {
            Extra extra = owed.get(owed.size() - 1);
            driver.remove(extra);
            return extra.player();
        }
        List<Player> seats = driver.all(Player.class);
        int last = seats.indexOf(
                driver.player(driver.get(Rotation.class, Fact.ONLY).player()));
        int next = seats.get((last + 1) % seats.size()).id();
        driver.put(new Rotation(next));
        return next;
    }

    /** Applies the beginning of a turn, and forgets what nothing can refer to any more. */
    public static void begin(Driver driver, int player) {
        List<Integer> casters = driver.thisTurn().toList().stream()
                .filter(Cast.class::isInstance)
                .map(Event::player)
                .toList();
        driver.put(new LastTurn(driver.turn().active(), casters));
        driver.put(new Turn(driver.turn().number() + 1, player, Step.UNTAP, List.of(Step.values())));
        driver.all(ChosenMode.class).stream()
                .filter(mode -> driver.object(mode.ability().source()) == null)
                .toList()
                .forEach(driver::remove);
        driver.all(LastingEffect.class).stream()
                .filter(effect -> idle(driver, effect))
                .toList()
                .forEach(driver::remove);
        forgetThePast(driver);
    }

    static void forgetThePast(Driver driver) {
        driver.put(History.EMPTY);
        driver.putAll(LastKnown.class, List.of());
    }

    private static boolean idle(Driver driver, LastingEffect effect) {
        Behavior behavior = effect.definition().behavior();
        Selector affected = behavior instanceof Behavior.Continuous continuous
                ? continuous.affected()
                : behavior instanceof Untapping.DoesntUntap held ? held.permanents() : null;
        return affected instanceof These these
                && these.ids().stream()
                        .allMatch(id -> driver.object(id) == null && driver.find(PhasedOut.class, id) == null);
    }
}
