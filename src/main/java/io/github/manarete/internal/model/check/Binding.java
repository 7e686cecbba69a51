package io.github.manarete.internal.model.check;

import java.util.HashSet;
import java.util.Set;

/**
 * What is known of a variable on some paths.
 *
 * @param type {@link Type#NOTHING} if it has only been cleared
 * @param always whether each of the paths has set or cleared it
 * @param given whether any has set it
 * @param signs a bit for each sign that it may have as a number
 * @param choices the choices whose result it may hold
 */
record Binding(Type type, boolean always, boolean given, int signs, Set<VariableUses.Choice> choices) {
    static final int NEGATIVE = 1;
    static final int ZERO = 2;
    static final int POSITIVE = 4;
    static final int ANY_SIGN = 7;
    static final Binding UNSET = new Binding(Type.NOTHING, false, false, ZERO, Set.of());
    static final Binding CLEARED = new Binding(Type.NOTHING, true, false, ZERO, Set.of());

    static Binding of(Type type) {
        return new Binding(type, true, true, ANY_SIGN, Set.of());
    }

    static int sign(int number) {
        return number < 0 ? NEGATIVE : number == 0 ? ZERO : POSITIVE;
    }

    Binding withSigns(int value) {
        return new Binding(type, always, given, value, choices);
    }

    /** The same, and empty on the paths that have not set it. */
    Binding defined() {
        return new Binding(type, true, given, signs, choices);
    }

    Binding withType(Type value) {
        return new Binding(value, always, given, signs, choices);
    }

    Binding or(Binding other) {
        if (equals(other)) {
            return this;
        }
        Set<VariableUses.Choice> all = new HashSet<>(choices);
        all.addAll(other.choices);
        return new Binding(type.or(other.type), always && other.always, given || other.given, signs | other.signs, all);
    }
}
