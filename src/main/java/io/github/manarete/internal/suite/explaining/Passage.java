package io.github.manarete.internal.suite.explaining;

import io.github.manarete.internal.host.explain.Moment;
import io.github.manarete.internal.host.explain.Remark;

/**
 * A remark in the telling of a scenario.
 *
 * @param line the line of the step in which it was made
 * @param nested whether it is part of the resolution that came before it
 * @param times how often it was made in a row
 * @param moment the game just after it
 */
public record Passage(int line, boolean nested, Remark remark, int times, Moment moment) {
    /** The remark, saying how often it was made. */
    public Remark counted() {
        return times == 1
                ? remark
                : new Remark(
                        remark.kind(),
                        remark.text() + " (" + times + " times)",
                        remark.citations(),
                        remark.details(),
                        remark.event());
    }
}
