package io.github.manarete.fact;

/**
 * An ability that functions now. The engine keeps one such fact for each ability of each object, and one for each
 * lasting effect.
 *
 * @param id names it among all abilities
 * @param controller the id of the player who controls its object or its lasting effect
 * @param zone where its object is; {@link Zone#NOWHERE} for a lasting effect
 * @param definition what its text states
 * @param lastingEffect the id of the {@link LastingEffect} that it stands for, or 0
 */
public record Ability(AbilityId id, int controller, Zone zone, AbilityDefinition definition, int lastingEffect) {
    /** The ability at this place among the object's abilities, whether or not it functions there. */
    public static Ability of(GameObject object, int index) {
        return new Ability(
                AbilityId.of(object, index),
                object.controller(),
                object.zone(),
                object.abilities().get(index),
                0);
    }

    /** The id of the object that has it, or whose spell or ability created it. */
    public int source() {
        return id.source();
    }

    /** The key by which a card's rule matches it, such as {@code Name/1}. */
    public String key() {
        return id.key();
    }

    /** Its keyword in lower case, or empty. */
    public String keyword() {
        return definition.keyword();
    }

    /** The {@link Behavior#kind()} of its behavior, such as {@code Triggered}. */
    public String kind() {
        return definition.kind();
    }

    /** What it does, as far as that is data. */
    public Behavior behavior() {
        return definition.behavior();
    }

    /** The {@link Event#kind()} that it triggers on or replaces; empty if none, or if a rule of its own decides. */
    public String watches() {
        return definition.behavior().watches();
    }

    @Override
    public String toString() {
        return key() + "#" + source();
    }
}
