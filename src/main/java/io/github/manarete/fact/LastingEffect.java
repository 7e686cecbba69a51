package io.github.manarete.fact;

/**
 * What a resolved spell or ability leaves behind: a continuous effect (611.2), a replacement effect or a delayed
 * triggered ability (603.7). Rules see it as an {@link Ability}. Its id is its timestamp.
 *
 * @param turn the turn in which it began
 * @param afterwards what happens at once when it ends (610.3)
 */
public record LastingEffect(
        int id, AbilityDefinition definition, Context context, Duration duration, int turn, Effect afterwards)
        implements Fact {
    public int controller() {
        return context.controller();
    }

    public Duration.Until until() {
        return duration.until();
    }

    public Ability ability() {
        return new Ability(
                new AbilityId(context.source().id(), definition.key(), id), controller(), Zone.NOWHERE, definition, id);
    }

    public LastingEffect with(AbilityDefinition value) {
        return new LastingEffect(id, value, context, duration, turn, afterwards);
    }
}
