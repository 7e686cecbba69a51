package io.github.manarete.internal.cli;

import io.github.manarete.internal.suite.checking.ResultCounts;

/** The statuses that commands end with. */
final class ExitStatus {
    static final int OK = 0;

    /** Some scenario did not pass. */
    static final int NOT_PASSED = 1;

    /** The command line or a whole file could not be used, or output could not be written. */
    static final int UNUSABLE = 2;

    private ExitStatus() {}

    static int of(ResultCounts totals) {
        if (totals.unusable() > 0) {
            return UNUSABLE;
        }
        return totals.allPassed() ? OK : NOT_PASSED;
    }
}
