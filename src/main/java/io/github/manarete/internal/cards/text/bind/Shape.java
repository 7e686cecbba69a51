package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Modifications;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.TypeLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The characteristics that a text gives to a token, or to what a permanent becomes.
 *
 * @param size null if none is given
 * @param colors null if none are given; empty for colorless
 */
public record Shape(@Nullable Size size, @Nullable List<Color> colors, TypeLine types) {
    /** Power and toughness. */
    public record Size(Amount power, Amount toughness) {}

    /** What makes an object so, in place of its old types or in addition to them. */
    public List<Modification> modifications(boolean keepsTypes, boolean keepsColors) {
        List<Modification> changes = new ArrayList<>();
        if (keepsTypes) {
            changes.add(Modifications.addTypes(types.toString()));
        } else if (types.types().containsAll(List.of(CardType.ARTIFACT, CardType.CREATURE))) {
            // An artifact creature keeps its other card types, but not its creature types (205.1b).
            changes.add(Modifications.addTypes(new TypeLine(types.supertypes(), types.types(), List.of()).toString()));
            if (!types.subtypes().isEmpty()) {
                changes.add(Modifications.setTypes(new TypeLine(List.of(), List.of(), types.subtypes()).toString()));
            }
        } else {
            changes.add(Modifications.setTypes(types.toString()));
        }
        if (colors != null) {
            changes.add(
                    keepsColors
                            ? Modifications.addColors(colors.toArray(Color[]::new))
                            : Modifications.setColors(colors.toArray(Color[]::new)));
        }
        if (size != null) {
            changes.add(Modifications.setSize(size.power(), size.toughness()));
        }
        return changes;
    }
}
