package io.github.manarete.internal.engine;

/** An instruction that only notes something for later ones. */
public interface Noting extends Instruction {}
