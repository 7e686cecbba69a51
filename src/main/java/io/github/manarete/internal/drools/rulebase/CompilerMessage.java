package io.github.manarete.internal.drools.rulebase;

import org.jspecify.annotations.Nullable;

/**
 * What Drools or the Java compiler says is wrong, which is seldom fit to show.
 *
 * @param java the generated code from the place of the error on, if the Java compiler is speaking
 * @param owner the class in which the Java compiler looked for a method, or the empty string
 * @param forbidden what confined DRL may not use, if that is the complaint
 */
record CompilerMessage(
        String message, String java, String owner, @Nullable Forbidden forbidden) {
    CompilerMessage(String message, String java, String owner) {
        this(message, java, owner, null);
    }

    CompilerMessage(Forbidden forbidden) {
        this(forbidden.toString(), "", "", forbidden);
    }

    CompilerMessage(String message) {
        this(message, "", "");
    }
}
