package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Scope;
import io.github.manarete.internal.model.records.SavedAs;

/** An ability that an effect grants defines no characteristic (604.3a), so it sets power and toughness in layer 7b. */
@SavedAs("layers.Granted")
record Granted(Modification defining) implements Modification {
    static Behavior.Continuous of(Behavior.Continuous behavior) {
        return behavior.characteristicDefining()
                ? new Behavior.Continuous(
                        behavior.affected(),
                        behavior.modifications().stream()
                                .map(each -> each.layer() == Layer.DEFINE_POWER ? new Granted(each) : each)
                                .toList(),
                        behavior.condition(),
                        false)
                : behavior;
    }

    @Override
    public Layer layer() {
        return Layer.SET_POWER;
    }

    @Override
    public GameObject apply(GameObject object, Scope scope) {
        return defining.apply(object, scope);
    }
}
