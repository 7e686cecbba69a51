package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Flow;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What "X" and "that much" mean in one ability. */
public final class Quantities {
    private final Jottings jottings;
    private final Script script;
    private final Set<String> seen = new HashSet<>();
    private final Set<String> noted = new HashSet<>();
    private final Map<String, Supplier<Amount>> thisWay = new HashMap<>();
    private @Nullable Amount announced;
    private String chosenIn = "";
    private @Nullable Supplier<Amount> thatMuch;
    private boolean thatMuchSpoken;
    private @Nullable Amount stated;

    Quantities(Jottings jottings, Script script) {
        this.jottings = jottings;
        this.script = script;
    }

    /** X was chosen as a cost was announced (107.3a), and this is how to find it. */
    public void announceX(Amount value) {
        announced = value;
    }

    /** "Where X is ...", which holds for the words before it too. */
    public void defineX(Amount value) {
        jottings.define("X of " + script.block(), value);
    }

    /** X is chosen as the present instructions resolve, when their targets have long been chosen. */
    public void chooseX(Amount value) {
        announceX(value);
        chosenIn = script.block();
    }

    public Amount valueOfX() {
        Misreading.unless(
                script.resolving() || !script.block().equals(chosenIn),
                "a target depends on an X that is chosen later");
        for (String block : script.blocks()) {
            String name = "X of " + block;
            Amount definition = jottings.definition(name);
            if (definition != null) {
                return once(name, definition);
            }
        }
        if (announced == null) {
            jottings.doubt("X is not defined");
        }
        return Objects.requireNonNullElse(announced, Amounts.valueOfX());
    }

    /** An X that is used again is worked out only once (608.2h). */
    private Amount once(String name, Amount definition) {
        if (!seen.add(name)) {
            jottings.use(name);
        }
        if (!jottings.used(name) || !script.resolving()) {
            return definition;
        }
        if (noted.add(name)) {
            script.prepare(Flow.noteNumber(name, definition));
        }
        return Amounts.notedNumber(name);
    }

    /** What was noted in instructions that may not have been carried out, or only for one of several, is not known. */
    public void forgetNotes() {
        noted.clear();
    }

    /** From now on "that much" and "that many" mean this, or nothing. */
    public void thatMuchIs(@Nullable Supplier<Amount> value) {
        thatMuch = value;
        thatMuchSpoken = false;
    }

    public Amount thatMuch() {
        if (thatMuch == null) {
            throw new Misreading("no amount was mentioned");
        }
        thatMuchSpoken = true;
        return thatMuch.get();
    }

    /** An instruction has had an outcome, which "that much" now means unless it has stood for something else. */
    public void outcome(String unit, Supplier<Amount> value) {
        thisWay.put(unit, value);
        if (!thatMuchSpoken) {
            thatMuch = value;
        }
    }

    /** The latest outcome of a unit, such as {@code life lost}. */
    public Amount thisWay(String unit) {
        return Optional.ofNullable(thisWay.get(unit))
                .orElseThrow(() -> new Misreading("there was no " + unit))
                .get();
    }

    /** An instruction whose outcome later words may count. */
    public Effect counting(String unit, Amount outcome, Effect effect) {
        String name = jottings.newName();
        outcome(unit, () -> {
            jottings.use(name);
            return Amounts.notedNumber(name);
        });
        return jottings.used(name) ? Effect.of(effect, Flow.noteNumber(name, outcome)) : effect;
    }

    public boolean hasThatMuch() {
        return thatMuch != null;
    }

    /** The same, for an outcome that "that much" does not mean. */
    public Effect countingAside(String unit, Amount outcome, Effect effect) {
        Supplier<Amount> before = thatMuch;
        Effect counted = counting(unit, outcome, effect);
        thatMuch = before;
        return counted;
    }

    /** An instruction says how much it is about. */
    public void state(Amount amount) {
        stated = amount;
    }

    /** For words about an instruction that has not been carried out. */
    public void thatMuchIsAsStated() {
        Amount amount = stated;
        if (amount != null) {
            thatMuchIs(() -> amount);
        }
    }
}
