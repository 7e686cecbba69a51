package io.github.manarete.effect;

import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaType;
import io.github.manarete.internal.game.effects.ManaReplacementNodes;
import java.util.List;

/** How replacement effects change mana as it is produced (106.12b), and tests of what is or could be produced. */
public final class ManaReplacing {
    private ManaReplacing() {}

    /** The mana of the replaced types becomes that of one of these types: as much of it, or just one. */
    public static Effect manaBecomes(ManaEffects.Types types, List<ManaType> replaced, boolean justOne) {
        return new ManaReplacementNodes.Becomes(ManaEffects.node(types), List.copyOf(replaced), justOne);
    }

    /** "It produces twice as much of that mana instead", or so many times as much (106.12b). */
    public static Effect manaMultiplied(int factor) {
        return new ManaReplacementNodes.Multiplied(factor);
    }

    /** For each of these land types that the tapped land has, the type of mana in the same place. */
    public static ManaEffects.Types byLandType(List<String> lands, List<ManaType> types) {
        return new ManaEffects.NodeTypes(new ManaReplacementNodes.ByLandType(List.copyOf(lands), List.copyOf(types)));
    }

    /** A permanent that could produce any of these types (106.7). */
    public static Filter couldProduce(ManaEffects.Types types) {
        return new ManaReplacementNodes.Could(ManaEffects.node(types));
    }

    /** Whether any of these types is among the mana that triggered the ability. */
    public static Condition producedAny(ManaEffects.Types types) {
        return new ManaReplacementNodes.Produced(ManaEffects.node(types));
    }
}
