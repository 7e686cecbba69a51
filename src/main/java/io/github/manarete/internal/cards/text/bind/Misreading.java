package io.github.manarete.internal.cards.text.bind;

import java.util.function.Supplier;

/** Words that fit the grammar have no sure meaning where they stand, so that way of reading them is dropped. */
public final class Misreading extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Misreading(String why) {
        super(why, null, false, false);
    }

    /** For a factory that says whether it takes what the words give it: if it does not, they are misread. */
    public static <T> T ifRejected(Supplier<T> factory) {
        try {
            return factory.get();
        } catch (IllegalArgumentException e) {
            throw new Misreading(String.valueOf(e.getMessage()));
        }
    }

    public static void unless(boolean sound, String why) {
        if (!sound) {
            throw new Misreading(why);
        }
    }
}
