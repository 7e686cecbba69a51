package io.github.manarete.internal.model.check;

import io.github.manarete.fact.event.Cast;

/**
 * What the event that an ability triggers on, or replaces, can supply.
 *
 * @param kind the {@link Event#kind()}; empty if it is not known
 * @param object {@link Type#NOTHING} if it is about no object
 */
record Cause(String kind, Type object, boolean amount) {
    static final Cause UNKNOWN = new Cause("", Type.OBJECT, true);

    static Cause of(String kind) {
        try {
            Class<?> event = Class.forName(Cast.class.getPackageName() + "." + kind);
            return new Cause(kind, has(event, "object") ? objectOf(kind) : Type.NOTHING, has(event, "amount"));
        } catch (ReflectiveOperationException e) {
            // A user's own pattern may name any kind.
            return UNKNOWN;
        }
    }

    private static boolean has(Class<?> event, String property) throws NoSuchMethodException {
        return !event.getMethod(property).isDefault();
    }

    private static Type objectOf(String kind) {
        return switch (kind) {
            case "Leaves", "LeavesZone" -> Type.GONE;
            case "Enters", "Attacks", "Blocks", "BecomesBlocked", "Unblocked", "Tap", "Untap" -> Type.PERMANENT;
            case "PutInto" -> Type.CARD.or(Type.SPELL);
            default -> Type.OBJECT;
        };
    }
}
