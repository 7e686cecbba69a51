package io.github.manarete.fact;

import java.util.List;

/**
 * What a spell or ability knows as it is announced and resolves.
 *
 * @param source the spell, or the source of the ability (113.7), as it was at the start
 * @param targets what was chosen for each word "target" of the mode in hand
 * @param causes the events that triggered it, or the event that it replaces
 * @param outcome what happened when its previous instruction was carried out
 */
public record Context(
        GameObject source,
        int controller,
        AbilityId ability,
        int xValue,
        List<Targets> targets,
        List<Event> causes,
        List<Event> outcome,
        Notes notes) {
    public Context {
        targets = List.copyOf(targets);
        causes = List.copyOf(causes);
        outcome = List.copyOf(outcome);
    }

    public static Context of(GameObject source, int controller, AbilityId ability) {
        return new Context(source, controller, ability, 0, List.of(), List.of(), List.of(), Notes.NONE);
    }

    /** For what the rules of the game have a player do, which has no source. */
    public static Context ofGame(int player) {
        return of(GameObject.NONE, player, AbilityId.NONE);
    }

    public Context withSource(GameObject value) {
        return new Context(value, controller, ability, xValue, targets, causes, outcome, notes);
    }

    public Context withController(int value) {
        return new Context(source, value, ability, xValue, targets, causes, outcome, notes);
    }

    public Context withX(int value) {
        return new Context(source, controller, ability, value, targets, causes, outcome, notes);
    }

    public Context withTargets(List<Targets> value) {
        return new Context(source, controller, ability, xValue, value, causes, outcome, notes);
    }

    public Context withCauses(List<Event> value) {
        return new Context(source, controller, ability, xValue, targets, value, outcome, notes);
    }

    public Context withOutcome(List<Event> value) {
        return new Context(source, controller, ability, xValue, targets, causes, value, notes);
    }

    public Context with(Note note) {
        return new Context(source, controller, ability, xValue, targets, causes, outcome, notes.with(note));
    }
}
