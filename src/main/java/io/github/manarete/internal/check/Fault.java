package io.github.manarete.internal.check;

/**
 * Something in an ability that cannot be meant, or is suspect.
 *
 * @param ability the key of the card's ability that it is in, however deep
 * @param variable the name of the variable that it is about; empty if none
 */
public record Fault(Kind kind, String ability, String variable, String message) {
    /** What is wrong. */
    public enum Kind {
        /** A variable is read as another type than it was set to. */
        WRONG_TYPE,
        /** A variable is read where no path has set it. */
        NEVER_SET,
        /** A variable is read where some path has not set it. */
        NOT_ALWAYS_SET,
        UNDECLARED_TARGET,
        /** A word "target" stands where nothing is chosen for it. */
        MISPLACED_TARGET,
        UNUSED_TARGET,
        IGNORED_CHOICE,
        /** A choice stands where nobody is asked, so it means all its candidates. */
        UNMADE_CHOICE,
        /** "That object", "that player" or "that much", with no event that could supply it. */
        NO_EVENT,
        /** Something is done to, or asked of, what it cannot apply to. */
        CANNOT_APPLY
    }
}
