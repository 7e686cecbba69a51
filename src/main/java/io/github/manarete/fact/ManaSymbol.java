package io.github.manarete.fact;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A symbol of a mana cost other than a number or X (107.4).
 *
 * @param types the types of mana of which one pays it; none for the snow symbol
 * @param generic the generic mana that may pay it instead, as in {2/W}, or 0
 * @param phyrexian whether 2 life may pay it instead
 */
public record ManaSymbol(List<ManaType> types, int generic, boolean phyrexian) {
    public ManaSymbol {
        types = List.copyOf(types);
    }

    /** Whether it is the snow symbol (107.4h). */
    public boolean snow() {
        return types.isEmpty();
    }

    @Override
    public String toString() {
        String letters = snow() ? "S" : types.stream().map(ManaType::name).collect(Collectors.joining("/"));
        return "{" + (generic > 0 ? generic + "/" : "") + letters + (phyrexian ? "/P" : "") + "}";
    }
}
