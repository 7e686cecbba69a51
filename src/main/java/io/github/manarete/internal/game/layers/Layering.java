package io.github.manarete.internal.game.layers;

/** Characteristics are being worked out. Rules in the {@code layers} group add the game's own effects to it. */
public record Layering() {}
