package io.github.manarete.fact;

import io.github.manarete.internal.model.numbers.Saturating;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A cost in mana (202).
 *
 * @param exists false for an object with no mana cost, which differs from a cost of 0 (118.6)
 * @param variables how many X symbols it has
 * @param generic how much generic mana (107.4b)
 * @param symbols its other symbols, such as the colored ones
 */
public record ManaCost(boolean exists, int variables, int generic, List<ManaSymbol> symbols) {
    /** No mana cost, which cannot be paid (118.6). */
    public static final ManaCost NONE = new ManaCost(false, 0, 0, List.of());
    /** A cost of {0} (118.5). */
    public static final ManaCost ZERO = generic(0);

    private static final Pattern SYMBOL =
            Pattern.compile("\\{(?:(\\d{1,7})|(X)|(S)|(2/)?([WUBRGC](?:/[WUBRG])?)(/P)?)}");

    public ManaCost {
        symbols = List.copyOf(symbols);
    }

    /** A cost of so much generic mana. */
    public static ManaCost generic(int amount) {
        return new ManaCost(true, 0, amount, List.of());
    }

    /**
     * Reads symbols in braces; the empty text is no mana cost.
     *
     * @throws IllegalArgumentException if the text holds anything else
     */
    public static ManaCost of(String text) {
        ManaCost cost = NONE;
        Matcher matcher = SYMBOL.matcher(text.toUpperCase(Locale.ROOT).replace(" ", ""));
        while (matcher.regionStart() < matcher.regionEnd()) {
            if (!matcher.lookingAt()) {
                throw new IllegalArgumentException("'" + text + "' is not a mana cost; write it like {2}{G}{W/U}");
            }
            cost = cost.plus(symbol(matcher));
            matcher.region(matcher.end(), matcher.regionEnd());
        }
        return cost;
    }

    private static ManaCost symbol(Matcher matcher) {
        if (matcher.group(1) != null) {
            return generic(Integer.parseInt(matcher.group(1)));
        }
        if (matcher.group(2) != null) {
            return new ManaCost(true, 1, 0, List.of());
        }
        List<ManaType> types = matcher.group(3) != null
                ? List.of()
                : Arrays.stream(matcher.group(5).split("/"))
                        .map(ManaType::valueOf)
                        .toList();
        ManaSymbol symbol = new ManaSymbol(types, matcher.group(4) == null ? 0 : 2, matcher.group(6) != null);
        return new ManaCost(true, 0, 0, List.of(symbol));
    }

    /** Both costs as one. */
    public ManaCost plus(ManaCost other) {
        List<ManaSymbol> both = new ArrayList<>(symbols);
        both.addAll(other.symbols);
        return new ManaCost(
                exists || other.exists, variables + other.variables, Saturating.plus(generic, other.generic), both);
    }

    /** This cost with a number in place of each X. */
    public ManaCost withX(int value) {
        return variables == 0
                ? this
                : new ManaCost(exists, 0, Saturating.of(generic + (long) variables * value), symbols);
    }

    /** Whether there is nothing to pay. */
    public boolean free() {
        return generic == 0 && variables == 0 && symbols.isEmpty();
    }

    /** Rule 202.3, with X as 0. */
    public int manaValue() {
        long value = generic;
        for (ManaSymbol symbol : symbols) {
            value += Math.max(1, symbol.generic());
        }
        return Saturating.of(value);
    }

    /** The colors of its symbols (202.2), in WUBRG order. */
    public List<Color> colors() {
        return Arrays.stream(Color.values())
                .filter(color ->
                        symbols.stream().anyMatch(symbol -> symbol.types().contains(color.mana())))
                .toList();
    }

    @Override
    public String toString() {
        String number = generic > 0 || (exists && free()) ? "{" + generic + "}" : "";
        return "{X}".repeat(variables)
                + number
                + symbols.stream().map(String::valueOf).collect(Collectors.joining());
    }
}
