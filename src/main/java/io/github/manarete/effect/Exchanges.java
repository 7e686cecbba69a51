package io.github.manarete.effect;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.internal.consult.Findings;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.LastingEffects;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/** Exchanging (701.12), and doubling what is no counter (701.10). */
public final class Exchanges {
    @SavedAs("effect.Exchanges.OfControl")
    private record OfControl(Selector permanents) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<GameObject> two = resolution.objects(permanents).stream()
                    .filter(object -> object.permanent() || object.spell())
                    .toList();
            if (two.size() == 2 && two.get(0).controller() != two.get(1).controller()) {
                // Both effects begin before characteristics are next worked out, and so at once.
                for (int place = 0; place < 2; place++) {
                    LastingEffects.begin(
                            resolution.driver(),
                            Abilities.continuous(
                                    resolution.source().name(),
                                    These.one(two.get(place).id()),
                                    Modifications.controlGoesTo(
                                            These.one(two.get(1 - place).controller()))),
                            resolution.context(),
                            Lasting.indefinitely(),
                            NOTHING);
                }
                resolution.happen(new KeywordAction("exchange", resolution.you(), GameObject.NONE, 0));
            } else {
                resolution.happen(List.of());
            }
        }
    }

    @SavedAs("effect.Exchanges.OfLife")
    private record OfLife(Selector players) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Player> two = resolution.players(players);
            List<Event> events =
                    two.size() != 2 || two.get(0).life() == two.get(1).life()
                            ? List.of()
                            : List.of(
                                    change(two.get(0), two.get(1).life()),
                                    change(two.get(1), two.get(0).life()));
            Findings findings = resolution.driver().consult(AgendaGroup.REPLACE, events);
            resolution.happen(
                    events.stream().allMatch(event -> findings.refusals(event).isEmpty()) ? events : List.of());
        }
    }

    @SavedAs("effect.Exchanges.DoubleLife")
    private record DoubleLife(Selector players) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(players).stream()
                    .map(player -> change(player, 2L * player.life()))
                    .toList());
        }
    }

    private Exchanges() {}

    /** Exchanges control of two permanents; with any other number, nothing happens (701.12a). */
    public static Effect exchangeControl(Selector permanents) {
        return new OfControl(permanents);
    }

    /** Two players exchange life totals, unless one of them cannot gain or lose that life (701.12c). */
    public static Effect exchangeLife(Selector players) {
        return new OfLife(players);
    }

    /** Rule 701.10d. */
    public static Effect doubleLife(Selector players) {
        return new DoubleLife(players);
    }

    /** Until end of turn, each gets so many times its own power and so many times its own toughness more (701.10b). */
    public static Effect multiplySize(Selector creatures, int power, int toughness) {
        Selector each = Selectors.each();
        return Flow.forEach(
                creatures,
                Lasting.untilEndOfTurn(
                        each,
                        Modifications.gets(
                                Arithmetic.product(Amounts.number(power), Amounts.powerOf(each)),
                                Arithmetic.product(Amounts.number(toughness), Amounts.toughnessOf(each)))));
    }

    private static Event change(Player player, long life) {
        int by = (int) Math.min(Integer.MAX_VALUE, Math.abs(life - player.life()));
        return life > player.life() ? new GainLife(player.id(), by) : new LoseLife(player.id(), by);
    }
}
