package io.github.manarete.fact.attempt;

/** State-based actions are being checked (704.3). Rules in the {@code state-based} group say what is performed. */
public record StateBasedCheck() {}
