package io.github.manarete.internal.cards.data;

/** One record of a file cannot be read, which does not stop the others. */
final class BadRecord extends Exception {
    private static final long serialVersionUID = 1;

    BadRecord(String problem) {
        super(problem, null, false, false);
    }
}
