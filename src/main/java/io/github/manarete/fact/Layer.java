package io.github.manarete.fact;

/** The layers and sublayers of rule 613, in order. */
public enum Layer {
    /** Layer 1a: copy effects (613.2a). */
    COPY,
    /** Layer 1b: being face down (613.2b). */
    FACE_DOWN,
    /** Layer 2: control-changing effects (613.1b). */
    CONTROL,
    /** Layer 3: text-changing effects (613.1c). */
    TEXT,
    /** Layer 4: type-changing effects (613.1d). */
    TYPE,
    /** The abilities that come with types (305.6): present once types are settled, and removable in layer 6. */
    INTRINSIC,
    /** Layer 5: color-changing effects (613.1e). */
    COLOR,
    /** Layer 6: effects that add and remove abilities (613.1f). */
    ABILITY,
    /** Layer 7a: abilities that define power and toughness (613.4a). */
    DEFINE_POWER,
    /** Layer 7b: effects that set power and toughness (613.4b). */
    SET_POWER,
    /** Layer 7c: effects and counters that modify power and toughness (613.4c). */
    MODIFY_POWER,
    /** Layer 7d: effects that switch power and toughness (613.4d). */
    SWITCH_POWER
}
