package io.github.manarete.internal.suite.model;

/**
 * A reason to think that a scenario passes by accident.
 *
 * @param fatal whether what stands on the line checks nothing whatever the engine does
 */
public record Doubt(int line, String problem, String hint, boolean fatal) {
    public static Doubt warning(int line, String problem, String hint) {
        return new Doubt(line, problem, hint, false);
    }

    public static Doubt error(int line, String problem, String hint) {
        return new Doubt(line, problem, hint, true);
    }

    /** Complete as it stands, beginning with the file and the line. */
    public String describe(String file) {
        return file + ":" + line + ": " + problem + "\n" + hint;
    }
}
