package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Flow;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The latest points at which an ability could go two ways, for "if you do" and "otherwise" to refer to. */
public final class Forks {
    private static final Amount ZERO = Amounts.number(0);

    private final Variables variables;
    private final Set<Condition> paid = new HashSet<>();
    private @Nullable Result<Variable.Quantity> deed;
    private @Nullable Result<Variable.Quantity> tested;
    private @Nullable Result<Variable.Quantity> branch;
    private @Nullable Condition stated;

    /** What to carry out on either side of a fork, so that it is known later which was taken. */
    public record Marks(Effect taken, Effect passed) {}

    Forks(Variables variables) {
        this.variables = variables;
    }

    /** An instruction that is not optional, but may be impossible. */
    public Effect attempt(Effect effect) {
        Result<Variable.Quantity> fork = variables.quantity(Variables.Purpose.FORK);
        deed = fork;
        return fork.isRead() ? Flow.noteWhetherPossible(fork.variable().name(), effect) : effect;
    }

    /** A player may do something. Call it after reading what. */
    public Marks option() {
        Result<Variable.Quantity> fork = variables.quantity(Variables.Purpose.FORK);
        deed = fork;
        tested = null;
        return marks(fork);
    }

    /** Something happens only under a condition. Call it after reading what. */
    public Marks branch() {
        Result<Variable.Quantity> fork = variables.quantity(Variables.Purpose.FORK);
        branch = fork;
        return marks(fork);
    }

    /** The latest option is given only under a condition, so "otherwise" is whenever it was not taken. */
    public Effect optionWithheld() {
        branch = deed;
        return deed == null ? Effect.NOTHING : marks(deed).passed();
    }

    private static Marks marks(Result<Variable.Quantity> fork) {
        return new Marks(fork.keep(way -> way.set(Amounts.number(1))), fork.keep(way -> way.set(Amounts.number(-1))));
    }

    /** "If you do". */
    public Condition done() {
        tested = deed;
        return test(deed, Arithmetic.Comparison.GREATER);
    }

    /** "If you don't", which after an "if you do" is about the same deed. */
    public Condition notDone() {
        return test(tested == null ? deed : tested, Arithmetic.Comparison.LESS);
    }

    /** "Otherwise". */
    public Condition otherwise() {
        return test(branch, Arithmetic.Comparison.LESS);
    }

    private static Condition test(@Nullable Result<Variable.Quantity> fork, Arithmetic.Comparison comparison) {
        if (fork == null) {
            throw new Misreading("nothing came before that could have gone otherwise");
        }
        return Arithmetic.compare(fork.read().value(), comparison, ZERO);
    }

    public void forget() {
        deed = null;
        tested = null;
        branch = null;
    }

    /** Says that a condition is about a cost that is chosen before targets are, such as a kicker cost. */
    public Condition aboutCost(Condition condition) {
        paid.add(condition);
        return condition;
    }

    public boolean isAboutCost(Condition condition) {
        return paid.contains(condition);
    }

    /** A static ability holds under this condition. */
    public Condition stated(Condition condition) {
        stated = condition;
        return condition;
    }

    /** The condition that "otherwise" in a static ability is about. */
    public Condition lastStated() {
        if (stated == null) {
            throw new Misreading("no condition came before");
        }
        return stated;
    }
}
