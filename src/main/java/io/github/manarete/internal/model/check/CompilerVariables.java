package io.github.manarete.internal.model.check;

/** The names that the compiler of card text gives its variables: {@code #} and a number. */
public final class CompilerVariables {
    private CompilerVariables() {}

    /** Whether the name is one of them. Such a note is never linked, and must be set before it is read. */
    public static boolean includes(String name) {
        return name.length() > 1 && name.charAt(0) == '#' && Character.isDigit(name.charAt(1));
    }
}
