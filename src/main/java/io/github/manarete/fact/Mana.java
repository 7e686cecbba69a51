package io.github.manarete.fact;

import io.github.manarete.internal.model.numbers.Saturating;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/**
 * An amount of mana of each type.
 *
 * @param white how much white mana
 * @param blue how much blue mana
 * @param black how much black mana
 * @param red how much red mana
 * @param green how much green mana
 * @param colorless how much colorless mana
 */
public record Mana(int white, int blue, int black, int red, int green, int colorless) {
    /** No mana. */
    public static final Mana NONE = new Mana(0, 0, 0, 0, 0, 0);

    /**
     * Reads {@code GGC}, the same in braces, or {@code none}.
     *
     * @throws IllegalArgumentException if the text holds anything else
     */
    public static Mana of(String text) {
        Mana mana = NONE;
        if (text.equalsIgnoreCase("none")) {
            return mana;
        }
        for (char symbol : text.toUpperCase(Locale.ROOT).toCharArray()) {
            int index = "WUBRGC".indexOf(symbol);
            if (index >= 0) {
                mana = mana.plus(of(ManaType.ALL.get(index), 1));
            } else if ("{} ".indexOf(symbol) < 0) {
                throw new IllegalArgumentException("'" + text + "' is not mana; write it with W, U, B, R, G and C");
            }
        }
        return mana;
    }

    /** So much mana of one type. */
    public static Mana of(ManaType type, int amount) {
        return from(each -> each == type ? amount : 0);
    }

    private static Mana from(ToIntFunction<ManaType> count) {
        return new Mana(
                count.applyAsInt(ManaType.W),
                count.applyAsInt(ManaType.U),
                count.applyAsInt(ManaType.B),
                count.applyAsInt(ManaType.R),
                count.applyAsInt(ManaType.G),
                count.applyAsInt(ManaType.C));
    }

    /** How much there is of this type. */
    public int count(ManaType type) {
        return switch (type) {
            case W -> white;
            case U -> blue;
            case B -> black;
            case R -> red;
            case G -> green;
            case C -> colorless;
        };
    }

    /** Whether there is any of this type. */
    public boolean has(ManaType type) {
        return count(type) > 0;
    }

    /** How much there is of all types together. */
    public int total() {
        return Saturating.of((long) white + blue + black + red + green + colorless);
    }

    /** The types of which there is any, in WUBRG order. */
    public List<ManaType> types() {
        return ManaType.ALL.stream().filter(this::has).toList();
    }

    /** This mana and the other together. */
    public Mana plus(Mana other) {
        return from(type -> Saturating.plus(count(type), other.count(type)));
    }

    /** So many times as much of each type. */
    public Mana times(int factor) {
        return from(type -> Saturating.times(count(type), factor));
    }

    /** The same amount, all of one type. */
    public Mana as(ManaType type) {
        return of(type, total());
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        ManaType.ALL.forEach(type -> text.append(type.name().repeat(count(type))));
        return text.isEmpty() ? "none" : text.toString();
    }
}
