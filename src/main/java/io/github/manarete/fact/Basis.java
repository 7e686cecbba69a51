package io.github.manarete.fact;

import org.jspecify.annotations.Nullable;

/**
 * What continuous effects start from for one object (613.1).
 *
 * @param controller its default controller (110.2)
 * @param face the index of the face that is up or was cast
 * @param copy the copiable values that it entered with as a copy (707.2), or null
 * @param xValue the value of X, for a spell; otherwise 0 (107.3g)
 */
public record Basis(
        int controller,
        int timestamp,
        int face,
        boolean faceDown,
        @Nullable Characteristics copy,
        int xValue) {
    /** Front face up, and no copy. */
    public static Basis of(int controller, int timestamp) {
        return new Basis(controller, timestamp, 0, false, null, 0);
    }

    public Basis withController(int value) {
        return new Basis(value, timestamp, face, faceDown, copy, xValue);
    }

    public Basis withTimestamp(int value) {
        return new Basis(controller, value, face, faceDown, copy, xValue);
    }

    public Basis withFace(int value) {
        return new Basis(controller, timestamp, value, faceDown, copy, xValue);
    }

    public Basis withFaceDown(boolean value) {
        return new Basis(controller, timestamp, face, value, copy, xValue);
    }

    public Basis withCopy(Characteristics value) {
        return new Basis(controller, timestamp, face, faceDown, value, xValue);
    }

    public Basis withX(int value) {
        return new Basis(controller, timestamp, face, faceDown, copy, value);
    }
}
