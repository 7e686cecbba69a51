package io.github.manarete.internal.model.check;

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
        CANNOT_APPLY;

        /** Whether it cannot be meant, whatever else there is. */
        public boolean certain() {
            return this == WRONG_TYPE || this == UNDECLARED_TARGET || this == MISPLACED_TARGET || this == CANNOT_APPLY;
        }

        /** What the author of DRL might write instead. */
        public String advice() {
            return switch (this) {
                case WRONG_TYPE ->
                    "Read things with noted(...), a number with notedNumber(...), and a word with wordIs(...).";
                case NEVER_SET ->
                    "Set it first with note(...) or noteNumber(...), and link(...) it if another ability reads it.";
                case NOT_ALWAYS_SET -> "It is empty or 0 there. If that is meant, set it so beforehand.";
                case UNDECLARED_TARGET ->
                    "Declare each target first in its spell, ability or mode, as in target(creature()).";
                case MISPLACED_TARGET ->
                    "Put target(...) first in its spell, ability or mode, outside any may(...) or onlyIf(...).";
                case UNUSED_TARGET -> "Refer to it with targeted(), or targeted(2) for the second.";
                case IGNORED_CHOICE -> "Read the note, and link(...) it if another ability does.";
                case UNMADE_CHOICE ->
                    "It means all its candidates there. Give it to note(...) first, and use noted(...).";
                case NO_EVENT -> "It is empty or 0 there. Name what is meant in another way.";
                case CANNOT_APPLY ->
                    "all(...) selects permanents, spells(...) spells, cardsIn(...) cards, and players(...) players."
                            + " controllerOf(...) gives an object's player, and became(...) what it is in its new"
                            + " zone.";
            };
        }
    }
}
