package io.github.manarete.fact;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What continuous effects start from for one object (613.1).
 *
 * @param controller its default controller (110.2)
 * @param face the index of the face that is up or was cast
 * @param mask the characteristics that it has for being face down (708.2), or null if it is face up
 * @param copy the copiable values that it was cast or entered with in place of its printed ones (707.2), or null
 * @param xValue the value of X, for a spell; otherwise 0 (107.3g)
 */
public record Basis(
        int controller,
        int timestamp,
        int face,
        @Nullable Characteristics mask,
        @Nullable Characteristics copy,
        int xValue,
        List<Mark> marks) {
    /** What a face-down spell or permanent is, unless an effect lists more (708.2a). */
    public static final Characteristics FACE_DOWN =
            Characteristics.NONE.withTypeLine(TypeLine.of("Creature")).withPowerAndToughness(2, 2);

    /** A status or designation that bears on what an object is, or on how it may be played. */
    public enum Mark {
        /** Rule 702.103b. */
        BESTOWED,
        /** Rule 710.2. */
        FLIPPED,
        /** Rule 709.5c. */
        LEFT_UNLOCKED,
        /** Rule 709.5c. */
        RIGHT_UNLOCKED,
        /** Manifested (701.40a) or cloaked (701.58a). */
        MANIFESTED,
        /** Rule 702.143c. */
        FORETOLD
    }

    public Basis {
        marks = List.copyOf(marks);
    }

    /** Front face up, and no copy. */
    public static Basis of(int controller, int timestamp) {
        return new Basis(controller, timestamp, 0, null, null, 0, List.of());
    }

    public boolean faceDown() {
        return mask != null;
    }

    public boolean is(Mark mark) {
        return marks.contains(mark);
    }

    public boolean bestowed() {
        return is(Mark.BESTOWED);
    }

    public Basis withController(int value) {
        return new Basis(value, timestamp, face, mask, copy, xValue, marks);
    }

    public Basis withTimestamp(int value) {
        return new Basis(controller, value, face, mask, copy, xValue, marks);
    }

    public Basis withFace(int value) {
        return new Basis(controller, timestamp, value, mask, copy, xValue, marks);
    }

    public Basis withFaceDown(boolean value) {
        return value
                ? withMask(FACE_DOWN)
                : new Basis(controller, timestamp, face, null, copy, xValue, marks).without(Mark.MANIFESTED);
    }

    /** Face down, with these characteristics. */
    public Basis withMask(Characteristics value) {
        return new Basis(controller, timestamp, face, value, copy, xValue, marks);
    }

    public Basis withCopy(Characteristics value) {
        return new Basis(controller, timestamp, face, mask, value, xValue, marks);
    }

    public Basis withX(int value) {
        return new Basis(controller, timestamp, face, mask, copy, value, marks);
    }

    public Basis with(Mark mark) {
        List<Mark> more = Stream.concat(marks.stream(), Stream.of(mark))
                .distinct()
                .sorted()
                .toList();
        return new Basis(controller, timestamp, face, mask, copy, xValue, more);
    }

    public Basis without(Mark mark) {
        return is(mark)
                ? new Basis(
                        controller,
                        timestamp,
                        face,
                        mask,
                        copy,
                        xValue,
                        marks.stream().filter(each -> each != mark).toList())
                : this;
    }

    /** Copiable values as being face down leaves them (707.3). A face-down card has no characteristics (406.3a). */
    Characteristics masked(Characteristics values, Zone zone) {
        if (mask == null) {
            return values;
        }
        return zone == Zone.BATTLEFIELD || zone == Zone.STACK ? mask : Characteristics.NONE;
    }

    /** What shows of copiable values on the battlefield: the flipped half (710.2), or the unlocked doors (709.5). */
    Characteristics shown(Characteristics values, Zone zone) {
        if (values.parts().isEmpty() || zone != Zone.BATTLEFIELD) {
            return values;
        }
        if (values.layout() == CardDefinition.Layout.FLIP && is(Mark.FLIPPED)) {
            return values.parts().get(0).withManaCost(values.manaCost()).withColors(values.colors());
        }
        if (values.layout() != CardDefinition.Layout.SPLIT) {
            return values;
        }
        List<Characteristics> open = IntStream.range(0, 2)
                .filter(half -> is(unlocked(half)))
                .mapToObj(values.parts()::get)
                .toList();
        return Characteristics.combined(open).withTypeLine(values.typeLine());
    }

    /** The designation of the left half, 0, or of the right half, 1. */
    public static Mark unlocked(int half) {
        return half == 0 ? Mark.LEFT_UNLOCKED : Mark.RIGHT_UNLOCKED;
    }
}
