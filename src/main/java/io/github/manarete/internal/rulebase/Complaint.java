package io.github.manarete.internal.rulebase;

/**
 * What Drools or the Java compiler says is wrong, which is seldom fit to show.
 *
 * @param java the generated code from the place of the error on, if the Java compiler is speaking
 * @param owner the class in which the Java compiler looked for a method, or the empty string
 */
record Complaint(String message, String java, String owner) {
    Complaint(String message) {
        this(message, "", "");
    }
}
