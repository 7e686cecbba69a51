package io.github.manarete.internal.model.state;

/** A result, with what was {@linkplain Reads read} for it and the latest state in which it is known to hold. */
public final class Memo<T> {
    private final T value;
    private final long read;
    private State state = State.EMPTY;

    public Memo(T value, State state, long read) {
        this.value = value;
        this.read = read;
        confirm(state);
    }

    public T value() {
        return value;
    }

    public long read() {
        return read;
    }

    State state() {
        return state;
    }

    void confirm(State later) {
        // What depends on no fact need not keep a game from being collected.
        if (read != 0) {
            state = later;
        }
    }
}
