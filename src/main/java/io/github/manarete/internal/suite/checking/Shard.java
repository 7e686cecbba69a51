package io.github.manarete.internal.suite.checking;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Part {@code number} of {@code of} parts of some work, counted from 1. Together the parts are the whole. */
public record Shard(int number, int of) {
    public static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

    public Shard {
        if (number < 1 || number > of) {
            throw new IllegalArgumentException("in I/N, I runs from 1 to N");
        }
    }

    /** Reads {@code 2/4}, or throws {@link IllegalArgumentException}. */
    public static Shard parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new IllegalArgumentException("write it like 2/4");
        }
        return new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
    }

    /** Whether the piece of work at this index, from 0, falls to this shard. */
    public boolean has(long index) {
        return index % of == number - 1;
    }
}
