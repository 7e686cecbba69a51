package io.github.manarete.fact;

/**
 * What changes often about a permanent.
 *
 * @param id the id of the permanent
 * @param tapped whether it is tapped (110.5)
 * @param sick whether it has not been under its controller's control since their most recent turn began (302.6)
 * @param damage the damage that is marked on it (120.6)
 * @param deathtouched whether a source with deathtouch damaged it since state-based actions were last checked
 */
public record Status(int id, boolean tapped, boolean sick, int damage, boolean deathtouched) implements ObjectFact {
    /** Untapped, undamaged and long under its controller's control. */
    public static Status of(int id) {
        return new Status(id, false, false, 0, false);
    }

    /** The same, tapped or untapped. */
    public Status withTapped(boolean value) {
        return new Status(id, value, sick, damage, deathtouched);
    }

    /** The same, newly under its controller's control or not. */
    public Status withSick(boolean value) {
        return new Status(id, tapped, value, damage, deathtouched);
    }

    /** The same, with this as all the damage that is marked. */
    public Status withDamage(int value) {
        return new Status(id, tapped, sick, value, deathtouched);
    }

    /** The same, damaged by a source with deathtouch or not. */
    public Status withDeathtouched(boolean value) {
        return new Status(id, tapped, sick, damage, value);
    }
}
