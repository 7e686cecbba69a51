package io.github.manarete.fact;

/** The layers and sublayers of rule 613, in order. */
public enum Layer {
    COPY,
    FACE_DOWN,
    CONTROL,
    TEXT,
    TYPE,
    /** The abilities that come with types (305.6): present once types are settled, and removable in layer 6. */
    INTRINSIC,
    COLOR,
    ABILITY,
    DEFINE_POWER,
    SET_POWER,
    MODIFY_POWER,
    SWITCH_POWER
}
