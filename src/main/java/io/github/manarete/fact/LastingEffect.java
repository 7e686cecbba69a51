package io.github.manarete.fact;

/**
 * What a resolved spell or ability leaves behind: a continuous effect (611.2), a replacement effect or a delayed
 * triggered ability (603.7). Rules see it as an {@link Ability}. Its id is its timestamp.
 *
 * @param id the id of this fact, and its timestamp (613.7b)
 * @param definition what it does, written as an ability
 * @param context all that its spell or ability knew
 * @param duration how long it lasts
 * @param turn the turn in which it began
 * @param afterwards what happens at once when it ends (610.3)
 */
public record LastingEffect(
        int id, AbilityDefinition definition, Context context, Duration duration, int turn, Effect afterwards)
        implements Fact {
    /** The id of the player who controlled its spell or ability. */
    public int controller() {
        return context.controller();
    }

    /** The moment at which it ends at the latest. */
    public Duration.Until until() {
        return duration.until();
    }

    /** The fact by which rules see it. */
    public Ability ability() {
        return new Ability(
                new AbilityId(context.source().id(), definition.key(), id), controller(), Zone.NOWHERE, definition, id);
    }

    /** The same, doing something else. */
    public LastingEffect with(AbilityDefinition value) {
        return new LastingEffect(id, value, context, duration, turn, afterwards);
    }
}
