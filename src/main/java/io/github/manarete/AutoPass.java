package io.github.manarete;

/**
 * When a player passes priority without being asked. "Nothing else" means that {@link LegalAnswers#actions} has only
 * the pass, so a mana ability does not stop it.
 */
public enum AutoPass {
    /** The player is always asked. This is the default. */
    NEVER,
    /** When nothing else is legal and everyone can see so: the player knows no hidden card. It gives nothing away. */
    DISCREET,
    /** Whenever nothing else is legal. All see who is asked, so a stop tells that the player could do something. */
    ALWAYS
}
