package io.github.manarete.internal.oracle.grammar;

/** Words that fit the grammar have no sure meaning where they stand, so that way of reading them is dropped. */
public final class Misreading extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Misreading(String why) {
        super(why, null, false, false);
    }

    public static void unless(boolean sound, String why) {
        if (!sound) {
            throw new Misreading(why);
        }
    }
}
