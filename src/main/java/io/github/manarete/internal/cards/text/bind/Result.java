package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.Effect;
import java.util.function.Function;

/**
 * What an instruction leaves for later words. Every instruction has one, but it is kept in its variable only if some
 * word reads it, so a game pays for no other.
 */
final class Result<V extends Variable> {
    private final ForwardReferences references;
    private final ForwardReferences.Site site;
    private final V variable;

    Result(ForwardReferences references, ForwardReferences.Site site, V variable) {
        this.references = references;
        this.site = site;
        this.variable = variable;
    }

    /** Its variable, which this does not count as read. */
    V variable() {
        return variable;
    }

    V read() {
        references.want(site);
        return variable;
    }

    boolean isRead() {
        return references.isWanted(site);
    }

    /** The instruction that keeps it, or nothing. */
    Effect keep(Function<V, Effect> setting) {
        return isRead() ? setting.apply(variable) : Effect.NOTHING;
    }

    /** An instruction, and then the one that keeps its result. */
    Effect after(Effect instruction, Function<V, Effect> setting) {
        return isRead() ? Effect.of(instruction, setting.apply(variable)) : instruction;
    }
}
