package io.github.manarete.internal.files;

/** A function of the vocabulary was given what it cannot take. The advice is for whoever wrote the call in DRL. */
public final class Misuse extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String advice;

    public Misuse(String problem, String advice) {
        super(problem);
        this.advice = advice;
    }

    /** What to write instead. */
    public String advice() {
        return advice;
    }
}
