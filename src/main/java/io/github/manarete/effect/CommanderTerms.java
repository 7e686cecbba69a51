package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import java.util.stream.Stream;

/** What cards say about commanders (903). */
public final class CommanderTerms {
    private record IsCommander() implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return entity instanceof GameObject object && object.card().commander();
        }
    }

    private record TimesCast() implements Amount {
        @Override
        public int value(Scope scope) {
            return Stream.concat(
                            scope.board().all(GameObject.class).stream(), scope.board().library(scope.you()).stream())
                    .filter(object -> object.card().commander() && object.owner() == scope.you())
                    .mapToInt(commander -> scope.board()
                            .get(CommanderRecord.class, commander.card().id())
                            .timesCast())
                    .sum();
        }
    }

    private CommanderTerms() {}

    /** Fits anybody's commander, in any zone, and no copy of one (903.3). */
    public static Filter isCommander() {
        return new IsCommander();
    }

    /** How often you have cast your commanders from the command zone in this game. */
    public static Amount timesYouCastYourCommander() {
        return new TimesCast();
    }
}
