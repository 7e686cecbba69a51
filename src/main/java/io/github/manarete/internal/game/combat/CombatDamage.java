package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Combat damage is assigned, player by player, and then dealt at once (510.1, 510.2). */
@SavedAs("combat.CombatDamage")
public record CombatDamage() implements Instruction {
    /**
     * An attacking or blocking creature in a combat damage step. Rules of the {@code turn} group find each {@link
     * Statics.Manner} in which it assigns damage.
     *
     * @param first whether this is the first of two combat damage steps
     * @param struckFirst whether it had first strike or double strike as the first began
     */
    public record Striker(GameObject creature, boolean attacking, boolean first, boolean struckFirst) {}

    @Override
    public void perform(Resolution resolution) {
        TaskContext game = resolution.game();
        boolean first = game.turn().step() == Step.FIRST_STRIKE_DAMAGE;
        List<Striker> strikers = Stream.concat(game.all(Attacker.class).stream(), game.all(Blocker.class).stream())
                .map(fact -> new Striker(
                        game.get(GameObject.class, fact.id()),
                        fact instanceof Attacker,
                        first,
                        game.find(Combatants.StruckFirst.class, fact.id()) != null))
                .toList();
        Findings findings = game.consult(AgendaGroup.TURN, strikers);
        List<Event> damage = new ArrayList<>();
        for (Player player : game.players()) {
            Assignment assignment = new Assignment(game);
            // Lethal damage takes account of what the others assign (702.19b), so those with trample go last.
            strikers.stream()
                    .filter(striker -> striker.creature().controller() == player.id())
                    .sorted(Comparator.comparing(striker -> findings.has(striker, CombatStatics.Manner.TRAMPLE)))
                    .forEach(striker -> assignment.assign(
                            striker.creature(), findings.values(striker, CombatStatics.Manner.class)));
            damage.addAll(assignment.damage());
        }
        strikers.forEach(striker -> findings.values(striker, Fact.class).forEach(game::put));
        resolution.happen(damage);
    }
}
