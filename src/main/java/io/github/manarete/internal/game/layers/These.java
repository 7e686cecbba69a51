package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Scope;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;

/** Exactly these objects and players, for as long as each exists. */
@SavedAs("layers.These")
public record These(List<Integer> ids) implements SelectorNode, EarlyLayers {
    public These {
        ids = List.copyOf(ids);
    }

    public static These one(int id) {
        return new These(List.of(id));
    }

    @Override
    public List<Entity> select(Scope scope) {
        List<Entity> found = new ArrayList<>();
        for (int id : ids) {
            Entity entity = scope.board().entity(id);
            if (entity != null) {
                found.add(entity);
            }
        }
        return found;
    }

    @Override
    public boolean includes(Entity entity, Scope scope) {
        return ids.contains(entity.id());
    }

    @Override
    public Type type(Checker checker) {
        return Type.THING.several();
    }

    @Override
    public NounPhrase describe(Printer printer) {
        return new NounPhrase.Definite(
                "what was fixed earlier as number "
                        + English.and(ids.stream().map(String::valueOf).toList()),
                ids.size() != 1,
                false);
    }
}
