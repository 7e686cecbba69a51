package io.github.manarete.internal.model.check;

/** The paths on which a condition may be true, and those on which it may be false. */
public final class Split {
    final Paths holds;
    final Paths fails;

    Split(Paths holds, Paths fails) {
        this.holds = holds;
        this.fails = fails;
    }

    /** That of the opposite condition. */
    public Split negated() {
        return new Split(/* holds= */ fails, /* fails= */ holds);
    }
}
