package io.github.manarete.fact;

import java.util.Locale;

/** The agenda groups that a rule may name with {@code ruleflow-group}. Later releases may add groups. */
public enum AgendaGroup {
    /** States what is printed on a card, and what keywords stand for. */
    CARDS,
    /** Offers replacement and prevention effects for a proposed event (614 to 616). */
    REPLACE,
    /** Says which further events a settled event consists of, as damage does (120.3), and what damage is lethal. */
    RESULTS,
    /** Changes the game. */
    APPLY,
    /** Adds the continuous effects that come from the rules of the game (613). */
    LAYERS,
    /** Matches abilities to events (603.2). */
    TRIGGER,
    /** Suppresses triggers or adds instances of them (603.2d). */
    MULTIPLY,
    /** State-based actions (704). */
    STATE_BASED,
    /** Which modes are left (700.2), and what becomes of a spell or ability as it resolves (608). */
    STACK,
    /** Which types of mana a permanent could produce (106.7). */
    MANA,
    /** Allows a card to be played, and offers ways to pay for it. */
    PERMIT,
    /** Refuses an action or a target, and says why. */
    FORBID,
    /** Raises and reduces costs (601.2f). */
    COSTS,
    /** The order of steps and their turn-based actions (703). */
    TURN;

    private final String drlName = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The name as it is written in DRL, such as {@code state-based}. */
    public String drlName() {
        return drlName;
    }
}
