package io.github.manarete.internal.stack;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.attempt.ModeAttempt;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import java.util.List;
import java.util.stream.IntStream;

/**
 * "Choose one —" and the like (700.2). It stands at the top level of a spell or ability.
 *
 * @param repeats whether the same mode may be chosen more than once
 */
public record Modal(List<Effect> parts, Amount fewest, Amount most, boolean repeats, ModeAttempt.Limit limit)
        implements Instruction {
    public Modal {
        parts = List.copyOf(parts);
    }

    /** Reached only off the stack, as when imagining what a permanent could produce; the mode is then chosen now. */
    @Override
    public void perform(Resolution resolution) {
        List<Integer> numbers = IntStream.rangeClosed(1, parts.size()).boxed().toList();
        resolution
                .ask(resolution.you())
                .pick(
                        Question.Kind.MODES,
                        "modes",
                        numbers,
                        Option.Mode::new,
                        resolution.amount(fewest),
                        resolution.amount(most))
                .forEach(number -> resolution.then(parts.get(number - 1)));
    }
}
