package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import org.jspecify.annotations.Nullable;

/** An event pattern that can tell, without the game, some events that do not fit it. */
public interface Watching {
    /** False only if the event does not fit, for an ability of the source with this id; 0 is any source. */
    boolean mayFit(Event event, int source);

    /** The same of any pattern. */
    static boolean mayFit(@Nullable EventPattern pattern, Event event, int source) {
        return !(pattern instanceof Watching watching) || watching.mayFit(event, source);
    }

    /** The same of a triggered ability or a replacement effect. */
    static boolean concerns(Ability ability, Event event) {
        Behavior behavior = ability.behavior();
        EventPattern pattern = behavior instanceof Behavior.Triggered triggered
                ? triggered.events()
                : behavior instanceof Behavior.Replacement replacement ? replacement.events() : null;
        return mayFit(pattern, event, ability.source());
    }
}
