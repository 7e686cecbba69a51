package io.github.manarete.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Makes each scenario of some suites a test of the annotated class, which may be empty:
 *
 * <pre>
 * &#64;Scenarios(value = "src/test/suites", rules = "src/main/drl")
 * class CardsTest {}
 * </pre>
 *
 * <p>Each path is a file or a folder, relative to the working directory, or after {@code classpath:} a resource. A
 * scenario that does not pass, for whatever reason, is a failed test, and so is a path that cannot be used.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Testable
public @interface Scenarios {
    /** The suites. */
    String[] value();

    /** DRL to load on top of the built-in rules. It is trusted, whereas DRL that only a suite names is confined. */
    String[] rules() default {};

    /** Files of card data to add. */
    String[] cards() default {};

    /** Whether a scenario with a warning fails. Otherwise its warnings are published as report entries. */
    boolean strict() default false;
}
