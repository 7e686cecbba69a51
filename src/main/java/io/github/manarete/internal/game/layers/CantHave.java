package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Scope;
import io.github.manarete.internal.model.language.ModificationNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;

/** It loses a keyword, and no effect can give it that keyword, whatever their timestamps (113.11). */
@SavedAs("layers.CantHave")
public record CantHave(String keyword) implements ModificationNode, EarlyLayers {
    @Override
    public Layer layer() {
        return Layer.ABILITY;
    }

    @Override
    public GameObject apply(GameObject object, Scope scope) {
        return object.with(object.characteristics()
                .withAbilities(object.abilities().stream()
                        .filter(ability -> !ability.keyword().equals(keyword))
                        .toList()));
    }

    @Override
    public String describe(Printer printer) {
        return "loses and cannot have or gain " + keyword;
    }

    /** The keywords that an object cannot have under these effects. */
    public static List<String> of(GameObject object, Board board, List<ContinuousEffect> effects) {
        List<String> keywords = new ArrayList<>();
        for (ContinuousEffect effect : effects) {
            for (Modification change : effect.behavior().modifications()) {
                if (change instanceof CantHave barred && affects(effect, object, board)) {
                    keywords.add(barred.keyword);
                }
            }
        }
        return keywords;
    }

    private static boolean affects(ContinuousEffect effect, GameObject object, Board board) {
        Scope scope = new Scope(board, effect.context());
        Scope own = effect.ability() == null ? scope : scope.as(scope.source().controller());
        return effect.behavior().condition().holds(own)
                && effect.behavior().affected().includes(object, own);
    }
}
