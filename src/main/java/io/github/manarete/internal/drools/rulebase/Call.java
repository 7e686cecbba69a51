package io.github.manarete.internal.drools.rulebase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A name and the brackets after it in a DRL file: a call of a function, or a pattern. */
public final class Call {
    private final String name;
    private final int offset;
    private final boolean onValue;
    private final @Nullable Call outer;
    private final int place;
    private final List<String> arguments = new ArrayList<>();
    private int end;

    Call(String name, int offset, boolean onValue, @Nullable Call outer) {
        this.name = name;
        this.offset = offset;
        this.onValue = onValue;
        this.outer = outer;
        this.place = outer == null ? 0 : outer.arguments.size();
    }

    /** Empty for brackets that only group. */
    public String name() {
        return name;
    }

    /** Where its name begins. */
    public int offset() {
        return offset;
    }

    /** Whether it is a method of some value, as in {@code card.has(...)}, and no function of the vocabulary. */
    public boolean onValue() {
        return onValue;
    }

    /** The name of the call that it is an argument of; empty if there is none. */
    public String outerName() {
        return outer == null ? "" : outer.name;
    }

    /** Which argument of that call it is in, from 0. */
    public int place() {
        return place;
    }

    /** This call and those around it, from the inside out. */
    public Stream<Call> outwards() {
        return outer == null ? Stream.of(this) : Stream.concat(Stream.of(this), outer.outwards());
    }

    /** As they are written, without comments or the insides of strings. */
    public List<String> arguments() {
        return Collections.unmodifiableList(arguments);
    }

    /** Just after its closing bracket. */
    int end() {
        return end;
    }

    void addArgument(String code, int after) {
        if (!code.isEmpty()) {
            arguments.add(code);
        }
        end = after;
    }
}
