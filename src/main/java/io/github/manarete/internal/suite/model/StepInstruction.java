package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a step of a scenario does. */
public sealed interface StepInstruction {

    /** A player takes an action, which must be legal. */
    record Act(ScriptedAction action) implements StepInstruction {}

    /** {@code can} if {@code legal}, or else {@code cannot}, whose refusal must cite each rule in {@code because}. */
    record Judge(ScriptedAction action, boolean legal, List<String> because) implements StepInstruction {}

    /** Everybody passes until so many objects have resolved, or with no number until the stack is empty. */
    record Resolve(@Nullable Integer count) implements StepInstruction {}

    /** Everybody passes until that step of that turn, or with no turn until its next occurrence. */
    record Goto(@Nullable Integer turn, Step step) implements StepInstruction {}

    /** An effect with no source moves objects at once. */
    record Move(List<Reference> objects, Zone to, @Nullable String under, boolean bottom) implements StepInstruction {}

    /** An effect with no source gives a player control of an object. */
    record Give(Reference object, String to) implements StepInstruction {}

    /** A player concedes. */
    record Concede(String player) implements StepInstruction {}

    /** All of these must hold. */
    record Expect(List<Expectation> expectations) implements StepInstruction {}
}
