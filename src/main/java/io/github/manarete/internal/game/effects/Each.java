package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Scope;
import java.util.List;

/** The one in hand, inside a loop, a "where" or a choice. It is a note like any other. */
public final class Each {
    public static final String NAME = "each";

    private Each() {}

    static Note is(Entity entity) {
        return new Note.Things(NAME, List.of(entity.id()));
    }

    static Scope in(Scope scope, Entity entity) {
        return new Scope(scope.board(), scope.context().with(is(entity)));
    }
}
