package io.github.manarete.internal.rulebase;

import org.jspecify.annotations.Nullable;

/**
 * What Drools or the Java compiler says is wrong, which is seldom fit to show.
 *
 * @param java the generated code from the place of the error on, if the Java compiler is speaking
 * @param owner the class in which the Java compiler looked for a method, or the empty string
 * @param forbidden what confined DRL may not use, if that is the complaint
 */
record Complaint(
        String message, String java, String owner, @Nullable Forbidden forbidden) {
    Complaint(String message, String java, String owner) {
        this(message, java, owner, null);
    }

    Complaint(Forbidden forbidden) {
        this(forbidden.toString(), "", "", forbidden);
    }

    Complaint(String message) {
        this(message, "", "");
    }
}
