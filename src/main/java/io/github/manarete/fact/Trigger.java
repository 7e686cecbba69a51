package io.github.manarete.fact;

/**
 * An ability that is triggering, as the {@code multiply} group sees it. One that several events trigger together ("one
 * or more") is shown once for each of them.
 *
 * @param ability the ability that triggers
 * @param source the object that has the ability, or whose spell or ability created it
 * @param cause the event that triggers it
 * @param effect what it will do as it resolves
 */
public record Trigger(Ability ability, GameObject source, Event cause, Effect effect) {
    /** The id of the player who will control it on the stack (603.3a). */
    public int controller() {
        return ability.controller();
    }

    /** Whether it is a delayed triggered ability, which no object has (603.7). */
    public boolean delayed() {
        return ability.lastingEffect() != 0;
    }

    /** Whether it is an ability that a permanent has (603.2d). */
    public boolean ofPermanent() {
        return ability.zone() == Zone.BATTLEFIELD;
    }

    /** Whether its ability "triggers only once each turn". */
    public boolean onceEachTurn() {
        return ability.behavior() instanceof Behavior.Triggered triggered && triggered.onceEachTurn();
    }

    /** Whether it has an intervening "if" clause (603.4). */
    public boolean conditional() {
        return ability.behavior() instanceof Behavior.Triggered triggered
                && !(triggered.condition() instanceof Condition.Always);
    }
}
