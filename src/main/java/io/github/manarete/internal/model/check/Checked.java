package io.github.manarete.internal.model.check;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A value that tells the checker what it reads and sets, and how control flows through it. One that does not is taken
 * to use each of its components once, in order; {@code DeclarationsTest} holds that this is so.
 */
public interface Checked {
    void check(Checker checker);

    /** A selector, which also says what it selects. Every selector of the engine is one. */
    interface Typed {
        Type type(Checker checker);
    }

    /** A condition that tells paths apart. */
    interface Test {
        Split split(Checker checker);
    }

    /** An amount that is the value of a variable. */
    interface NumberVariable extends Checked {
        String name();

        @Override
        default void check(Checker checker) {
            checker.read(name(), Type.NUMBER);
        }
    }

    /** A word "target". */
    interface Target extends Checked {
        Selector legal();

        Amount fewest();

        Amount most();

        @Nullable
        Amount divided();

        @Override
        default void check(Checker checker) {
            checker.misplacedTarget();
        }
    }

    /** An instruction of a spell or ability after which targets are counted afresh. */
    interface Divider extends Checked {}

    /** An instruction that may be there only to set a variable. */
    interface Droppable {
        /** What is left of it if it need not set the variables that pass the test; itself if all of it is. */
        Effect without(Predicate<String> unread);
    }
}
