package io.github.manarete.internal.game.referee;

import io.github.manarete.effect.Abilities;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Scope;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a land the mana ability of each of its basic land types (305.6). */
@SavedAs("referee.BasicLandAbilities")
public record BasicLandAbilities() implements Modification {
    private static final List<List<AbilityDefinition>> BY_TYPE = IntStream.range(0, Subtypes.BASIC_LAND.size())
            .mapToObj(place -> Abilities.tapForMana(ManaType.COLORED.get(place).name())
                    .withKey("305.6 " + Subtypes.BASIC_LAND.get(place)))
            .map(List::of)
            .toList();

    @Override
    public Layer layer() {
        return Layer.INTRINSIC;
    }

    @Override
    public GameObject apply(GameObject object, Scope scope) {
        Characteristics now = object.characteristics();
        for (int place = 0; place < BY_TYPE.size(); place++) {
            if (object.is(Subtypes.BASIC_LAND.get(place))) {
                now = now.plusAbilities(BY_TYPE.get(place));
            }
        }
        return now.equals(object.characteristics()) ? object : object.with(now);
    }
}
