package io.github.manarete.internal.model.check;

import io.github.manarete.fact.Zone;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** On a record's selector: what it must be able to select, or the record would do nothing with it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Expects {
    Sort value();

    /** What a selector may be asked for. */
    enum Sort {
        PLAYERS,
        PERMANENTS,
        /** Objects as they are or were last known. */
        OBJECTS,
        /** Objects that are still there. */
        EXISTING_OBJECTS,
        /** Objects or players that are still there. */
        EXISTING_THINGS,
        /** Objects that are still there, other than permanents and abilities. */
        CARDS,
        CARDS_IN_HAND,
        SPELLS_OR_ABILITIES,
        PERMANENTS_OR_PLAYERS;

        Type type() {
            return switch (this) {
                case PLAYERS -> Type.PLAYER;
                case PERMANENTS -> Type.PERMANENT;
                case OBJECTS -> Type.OBJECT;
                case EXISTING_OBJECTS -> CARDS.type().or(Type.PERMANENT).or(Type.ABILITY);
                case EXISTING_THINGS -> EXISTING_OBJECTS.type().or(Type.PLAYER);
                case CARDS -> Type.CARD.or(Type.SPELL);
                case CARDS_IN_HAND -> Type.in(Zone.HAND);
                case SPELLS_OR_ABILITIES -> Type.SPELL.or(Type.ABILITY);
                case PERMANENTS_OR_PLAYERS -> Type.PERMANENT.or(Type.PLAYER);
            };
        }
    }
}
