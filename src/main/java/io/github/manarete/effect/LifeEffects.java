package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Targets;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.LoseGame;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.WinGame;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.engine.Scalable;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.List;

/** Life, damage, winning and losing. */
public final class LifeEffects {
    @SavedAs("effect.LifeEffects.ChangeLife")
    private record ChangeLife(Selector who, Amount amount, boolean gain) implements Instruction, Scalable {
        @Override
        public Effect scaled(Amount times) {
            return new ChangeLife(who, Arithmetic.product(amount, times), gain);
        }

        @Override
        public void perform(Resolution resolution) {
            int life = resolution.amount(amount);
            resolution.happen(resolution.players(who).stream()
                    .<Event>map(player -> gain ? new GainLife(player.id(), life) : new LoseLife(player.id(), life))
                    .toList());
        }
    }

    @SavedAs("effect.LifeEffects.DealDamage")
    private record DealDamage(Selector sources, Amount amount, Selector recipients) implements Instruction, Scalable {
        @Override
        public Effect scaled(Amount times) {
            return new DealDamage(sources, Arithmetic.product(amount, times), recipients);
        }

        @Override
        public void perform(Resolution resolution) {
            List<Entity> hit = resolution.entities(recipients);
            List<Event> events = new ArrayList<>();
            for (Entity source : sources.select(resolution.scope())) {
                hit.forEach(recipient ->
                        events.add(new Damage((GameObject) source, recipient, resolution.amount(amount), false)));
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.LifeEffects.DealDivided")
    private record DealDivided(int word) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Targets targets = resolution.context().targets().get(word - 1);
            resolution.happen(resolution.entities(Selectors.targeted(word)).stream()
                    .map(target -> new Damage(
                            resolution.source(),
                            target,
                            targets.shares().get(targets.ids().indexOf(target.id())),
                            false))
                    .toList());
        }
    }

    @SavedAs("effect.LifeEffects.EndGame")
    private record EndGame(Selector who, boolean win) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(who).stream()
                    .<Event>map(player -> win ? new WinGame(player.id()) : new LoseGame(player.id()))
                    .toList());
        }
    }

    private LifeEffects() {}

    /** You gain life. */
    public static Effect gainLife(int amount) {
        return gainLife(Selectors.you(), Amounts.number(amount));
    }

    public static Effect gainLife(Selector players, Amount amount) {
        return new ChangeLife(players, amount, true);
    }

    public static Effect loseLife(Selector players, int amount) {
        return loseLife(players, Amounts.number(amount));
    }

    public static Effect loseLife(Selector players, Amount amount) {
        return new ChangeLife(players, amount, false);
    }

    /** The source deals damage to each of these. */
    public static Effect dealDamage(int amount, Selector recipients) {
        return dealDamage(Selectors.self(), Amounts.number(amount), recipients);
    }

    public static Effect dealDamage(Selector sources, Amount amount, Selector recipients) {
        return new DealDamage(sources, amount, recipients);
    }

    /** The source deals the damage that was divided among the targets of the Nth word "target". */
    public static Effect dealDividedDamage(int word) {
        return new DealDivided(word);
    }

    public static Effect winTheGame(Selector players) {
        return new EndGame(players, true);
    }

    public static Effect loseTheGame(Selector players) {
        return new EndGame(players, false);
    }
}
