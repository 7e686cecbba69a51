package io.github.manarete.fact;

/** The battle with this id is protected by this player (310.8). */
public record Protector(int id, int player) implements ObjectFact {}
