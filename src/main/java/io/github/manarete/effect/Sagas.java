package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;

/** Chapter abilities (714). */
public final class Sagas {
    @SavedAs("effect.Sagas.Chapter")
    record Chapter(int number) implements EventPattern {
        @Override
        public String kind() {
            return PutCounters.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            int saga = scope.context().source().id();
            int lore = scope.board().counters(saga).count("lore");
            // With read ahead, the chapters that it entered past are skipped (702.155a).
            boolean skipped = scope.source().has("read ahead")
                    && lore != number
                    && Past.happenedThisTurn(Events.entering(Selectors.self())).holds(scope);
            return event instanceof PutCounters put
                    && put.counter().equals("lore")
                    && put.recipient().id() == saga
                    && lore >= number
                    && lore - put.amount() < number
                    && !skipped;
        }
    }

    @SavedAs("effect.Sagas.ReadAhead")
    record ReadAhead() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            int chapter = resolution
                    .ask(resolution.you())
                    .number(
                            Question.Kind.NUMBER,
                            "chapter to start with",
                            1,
                            Math.max(1, finalChapter(resolution.context().source())));
            resolution.then(Entering.withCounters("lore", chapter));
        }
    }

    private Sagas() {}

    /** Rule 714.2b. */
    public static AbilityDefinition chapter(int number, String text, Effect... effects) {
        return Abilities.triggered(text, new Chapter(number), effects).withKeyword("chapter");
    }

    /** Rule 702.155. */
    public static AbilityDefinition readAhead() {
        return Abilities.asEnters("Read ahead", new ReadAhead()).withKeyword("read ahead");
    }

    /** Rule 714.2d. */
    public static int finalChapter(GameObject saga) {
        return saga.abilities().stream()
                .mapToInt(ability -> ability.behavior() instanceof Behavior.Triggered triggered
                                && triggered.events() instanceof Chapter chapter
                        ? chapter.number()
                        : 0)
                .max()
                .orElse(0);
    }
}
