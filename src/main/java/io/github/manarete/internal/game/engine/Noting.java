package io.github.manarete.internal.game.engine;

/** An instruction that only notes something for later ones. */
public interface Noting extends Instruction {}
