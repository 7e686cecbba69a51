package io.github.manarete.fact;

/**
 * What a host that keeps its own game inserts into a plain KIE session, to have done what the game would do around
 * priority. Each includes those before it. Later releases may add requests.
 */
public enum HostRequest {
    /** Performs state-based actions until there are none (704.3). */
    STATE_BASED_ACTIONS,
    /** Puts the abilities that have triggered this turn, and are still waiting, on the stack (117.5). */
    STACK_TRIGGERS,
    /** Resolves the top object of the stack (608), and then does the two above again. */
    RESOLVE_TOP,
    /** Goes on resolving until the stack is empty, with nobody responding. */
    RESOLVE_STACK
}
