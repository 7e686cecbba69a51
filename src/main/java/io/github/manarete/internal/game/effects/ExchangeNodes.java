package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** Exchanging control and life totals. */
public final class ExchangeNodes {
    @SavedAs("effect.Exchanges.OfControl")
    public record OfControl(
            @Expects(Expects.Sort.EXISTING_OBJECTS) Selector permanents) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            List<GameObject> two = resolution.objects(permanents).stream()
                    .filter(object -> object.permanent() || object.spell())
                    .toList();
            if (two.size() == 2 && two.get(0).controller() != two.get(1).controller()) {
                // Both effects begin before characteristics are next worked out, and so at once.
                for (int place = 0; place < 2; place++) {
                    LastingEffects.begin(
                            resolution.game(),
                            AbilityDefinition.of(
                                    resolution.source().name(),
                                    new Behavior.Continuous(
                                            These.one(two.get(place).id()),
                                            List.of(new ModificationNodes.Control(
                                                    These.one(two.get(1 - place).controller()))),
                                            Condition.ALWAYS,
                                            false)),
                            resolution.context(),
                            Duration.of(Duration.Until.END_OF_GAME),
                            NOTHING);
                }
                resolution.happen(new KeywordAction("exchange", resolution.you(), GameObject.NONE, 0));
            } else {
                resolution.happen(List.of());
            }
        }

        @Override
        public String describe(Printer printer) {
            return "exchange control of " + printer.every(permanents) + ", if they are exactly two";
        }
    }

    @SavedAs("effect.Exchanges.OfLife")
    public record OfLife(@Expects(Expects.Sort.PLAYERS) Selector players) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            List<Player> two = resolution.players(players);
            List<Event> events =
                    two.size() != 2 || two.get(0).life() == two.get(1).life()
                            ? List.of()
                            : List.of(
                                    change(two.get(0), two.get(1).life()),
                                    change(two.get(1), two.get(0).life()));
            Findings findings = resolution.game().consult(AgendaGroup.REPLACE, events);
            resolution.happen(
                    events.stream().allMatch(event -> findings.refusals(event).isEmpty()) ? events : List.of());
        }

        @Override
        public String describe(Printer printer) {
            return "exchange the life totals of " + printer.every(players) + ", if they are exactly two";
        }
    }

    @SavedAs("effect.Exchanges.DoubleLife")
    public record DoubleLife(@Expects(Expects.Sort.PLAYERS) Selector players) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(players).stream()
                    .map(player -> change(player, 2L * player.life()))
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "double " + printer.noun(players).possessive("life total");
        }
    }

    private ExchangeNodes() {}

    private static Event change(Player player, long life) {
        int by = Saturating.of(Math.abs(life - player.life()));
        return life > player.life() ? new GainLife(player.id(), by) : new LoseLife(player.id(), by);
    }
}
