package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Chain;
import java.util.List;

/**
 * What is left of a spell or ability that is being announced or resolved.
 *
 * @param applied the replacement effects that led to it, which do not apply to its events again (614.5)
 * @param announcing whether it is the casting of a spell or the activation of an ability
 */
@SavedAs("engine.Resolving")
public record Resolving(Context context, Chain<Effect> remaining, List<AbilityId> applied, boolean announcing)
        implements Task {
    public static Resolving of(Context context, Effect... effects) {
        return new Resolving(context, Chain.of(List.of(effects)), List.of(), false);
    }

    public static Resolving announcing(Context context, Effect... effects) {
        return new Resolving(context, Chain.of(List.of(effects)), List.of(), true);
    }

    Resolving with(Context changed, Chain<Effect> rest) {
        return new Resolving(changed, rest, applied, announcing);
    }

    @Override
    public void run(TaskContext game) {
        Chain<Effect> rest = remaining;
        while (!rest.isEmpty() && !(rest.head() instanceof Instruction)) {
            rest = rest.tail().pushAll(rest.head().parts());
        }
        if (!rest.isEmpty()) {
            Resolution resolution = new Resolution(game, with(context, rest.tail()));
            ((Instruction) rest.head()).perform(resolution);
            resolution.finish();
        }
    }
}
