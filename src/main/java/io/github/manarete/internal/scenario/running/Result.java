package io.github.manarete.internal.scenario.running;

import java.util.List;

/**
 * What came of one scenario.
 *
 * @param line where it went wrong, or else where it begins
 * @param message empty if it passed; otherwise complete as it stands, beginning with a file and a line
 * @param cards the cards that make it unsupported
 */
public record Result(
        String file, String name, Outcome outcome, int line, String message, List<String> cards, double millis) {

    Result taking(double time) {
        return new Result(file, name, outcome, line, message, cards, time);
    }
}
