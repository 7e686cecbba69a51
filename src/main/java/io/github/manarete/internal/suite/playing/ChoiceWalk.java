package io.github.manarete.internal.suite.playing;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Walks a tree of choices depth first by running the same code again and again: each run repeats the picks of the one
 * before, except that the last pick with an untried option takes that option.
 */
public final class ChoiceWalk {
    private final List<Fork> forks = new ArrayList<>();
    private int position;

    private static final class Fork {
        private final Iterator<?> untried;
        private Object taken;

        Fork(Iterator<?> options) {
            untried = options;
            taken = options.next();
        }
    }

    /** One of the options, of which there must be at least one. Only the first run to get here asks for them. */
    public <T> T pick(Class<T> type, Supplier<? extends Stream<? extends T>> options) {
        if (position == forks.size()) {
            forks.add(new Fork(options.get().iterator()));
        }
        return type.cast(forks.get(position++).taken);
    }

    /** One of the options, which must be the same on every run that gets here. */
    <T> T pick(List<T> options) {
        return options.size() == 1
                ? options.get(0)
                : options.get(pick(
                        Integer.class, () -> IntStream.range(0, options.size()).boxed()));
    }

    /** Readies the next run, or returns false if every path has been taken. */
    public boolean advance() {
        position = 0;
        while (!forks.isEmpty()) {
            Fork last = forks.get(forks.size() - 1);
            if (last.untried.hasNext()) {
                last.taken = last.untried.next();
                return true;
            }
            forks.remove(forks.size() - 1);
        }
        return false;
    }
}
