package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.layers.BaseSize;
import io.github.manarete.internal.game.layers.Layers;
import io.github.manarete.internal.model.state.Glossary;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Asks the rules about a game. */
public interface RuleConsultant extends Board, Glossary.Known, BaseSize.Known, Foresight {
    /** Fires one agenda group for these subjects, and gives what its rules found. */
    Findings consult(AgendaGroup group, List<?> subjects);

    /** Why the {@code forbid} group refuses something; empty if it does not. */
    List<Refusal> refusals(Object attempt);

    /** False only if no rule of the group could match any subject of this one's class. */
    boolean couldMatch(AgendaGroup group, Object subject);

    /** The same, of the rules of cards and of users. */
    boolean cardRuleCouldMatch(AgendaGroup group, Object subject);

    /** Whether a house rule is in force, so that what the built-in rules never allow cannot be ruled out unasked. */
    boolean underHouseRules();

    /** Notes that something may have been worked out from the modes or targets of what is on the stack. */
    void noteChoicesRead();

    @Override
    default boolean canHappen(Event event) {
        return consult(AgendaGroup.REPLACE, List.of(event)).refusals(event).isEmpty();
    }

    /**
     * The result of some work that reads only facts and leaves the game as it was. It is kept under its key for as long
     * as those facts stay the same.
     */
    <T> T remembered(Object key, Supplier<T> work);

    /**
     * The same for each of some items, in the order of their ids. An item's result is kept only while the item is the
     * same instance, so a few new items cost only their own work.
     */
    <S, T> List<T> rememberedForEach(Object key, List<S> items, ToIntFunction<S> id, Function<S, Optional<T>> work);

    /** The objects that have a mana ability which functions where they are. */
    List<GameObject> manaSources();

    /** Whether work whose outcome is known may be left out. */
    boolean takesShortCuts();

    @Override
    Glossary glossary();

    /** Works out characteristics again if anything that they depend on has changed, and returns the outcome. */
    Layers.Result refreshCharacteristics();
}
