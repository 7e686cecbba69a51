package io.github.manarete.fact;

/**
 * What changes often about a permanent.
 *
 * @param sick whether it has not been under its controller's control since their most recent turn began (302.6)
 * @param deathtouched whether a source with deathtouch damaged it since state-based actions were last checked
 */
public record Status(int id, boolean tapped, boolean sick, int damage, boolean deathtouched) implements ObjectFact {
    /** Untapped, undamaged and long under its controller's control. */
    public static Status of(int id) {
        return new Status(id, false, false, 0, false);
    }

    public Status withTapped(boolean value) {
        return new Status(id, value, sick, damage, deathtouched);
    }

    public Status withSick(boolean value) {
        return new Status(id, tapped, value, damage, deathtouched);
    }

    public Status withDamage(int value) {
        return new Status(id, tapped, sick, value, deathtouched);
    }

    public Status withDeathtouched(boolean value) {
        return new Status(id, tapped, sick, damage, value);
    }
}
