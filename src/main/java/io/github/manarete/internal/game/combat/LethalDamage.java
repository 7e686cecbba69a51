package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.model.numbers.Saturating;
import java.util.List;

/** Asks the rules how much damage is lethal, both for assigning combat damage and for excess damage (120.6). */
public final class LethalDamage {
    /**
     * How much damage from a source would be lethal to a creature? Rules of the {@code results} group find each {@link
     * Enough}, and the least counts.
     *
     * @param marked the damage that counts as already marked on the creature
     */
    public record Inquiry(GameObject creature, GameObject source, int marked) {}

    /** So much is lethal. */
    public record Enough(int amount) {}

    private LethalDamage() {}

    /** What a source must add to the damage that others deal to a creature at the same time, for all to be lethal. */
    static int stillNeeded(RuleConsultant game, GameObject creature, GameObject source, List<Damage> others) {
        int marked = game.status(creature.id()).damage();
        long dealt = total(others);
        return !others.isEmpty() && dealt >= least(game, creature, marked, others)
                ? 0
                : of(game, new Inquiry(creature, source, Saturating.of(marked + dealt)));
    }

    /** By how much damage that is dealt to one creature at once is more than lethal (120.10). */
    public static long excess(RuleConsultant game, GameObject creature, int markedBefore, List<Damage> damage) {
        return Math.max(0, total(damage) - least(game, creature, markedBefore, damage));
    }

    private static int least(RuleConsultant game, GameObject creature, int marked, List<Damage> damage) {
        return damage.stream()
                .mapToInt(each -> of(game, new Inquiry(creature, each.source(), marked)))
                .min()
                .orElseThrow();
    }

    private static int of(RuleConsultant game, Inquiry inquiry) {
        return game.consult(AgendaGroup.RESULTS, List.of(inquiry)).values(inquiry, Enough.class).stream()
                .mapToInt(enough -> Math.max(0, enough.amount()))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    private static long total(List<Damage> damage) {
        return damage.stream().mapToLong(Damage::amount).sum();
    }
}
