package io.github.manarete.internal.model.records;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The name of a record or enum in saved games. Its last word is the {@code kind} by which rules match a behavior or an
 * event. It never changes once it is released, whatever becomes of the class. The build asks for one wherever a game
 * can hold the type, except in the {@code fact} packages, whose names are API.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SavedAs {
    String value();
}
