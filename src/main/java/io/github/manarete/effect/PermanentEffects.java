package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.effects.PermanentNodes;

/** Tapping, untapping, counters and attaching. */
public final class PermanentEffects {
    private PermanentEffects() {}

    public static Effect tap(Selector permanents) {
        return new PermanentNodes.SetTapped(permanents, true);
    }

    public static Effect untap(Selector permanents) {
        return new PermanentNodes.SetTapped(permanents, false);
    }

    public static Effect putCounters(Selector holders, String kind, int amount) {
        return putCounters(holders, kind, Amounts.number(amount));
    }

    /** Puts counters on each of these objects or players. */
    public static Effect putCounters(Selector holders, String kind, Amount amount) {
        return new PermanentNodes.Put(holders, kind, amount);
    }

    public static Effect removeCounters(Selector holders, String kind, int amount) {
        return removeCounters(holders, kind, Amounts.number(amount));
    }

    public static Effect removeCounters(Selector holders, String kind, Amount amount) {
        return new PermanentNodes.Remove(holders, kind, amount);
    }

    public static Effect attach(Selector attachments, Selector host) {
        return new PermanentNodes.AttachTo(attachments, host);
    }

    /** Rule 701.54. */
    public static Effect theRingTemptsYou() {
        return new PermanentNodes.RingTempts();
    }

    public static Effect unattach(Selector attachments) {
        return new PermanentNodes.Detach(attachments);
    }

    /** Removes all damage that is marked on these. */
    public static Effect removeDamage(Selector permanents) {
        return new PermanentNodes.RemoveDamage(permanents);
    }

    /** Rule 702.26. */
    public static Effect phaseOut(Selector permanents) {
        return new PermanentNodes.PhaseOut(permanents);
    }
}
