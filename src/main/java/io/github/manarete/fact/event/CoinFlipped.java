package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player has flipped a coin (705). Where nobody calls the flip, winning stands for heads. */
public record CoinFlipped(int player, boolean won) implements Event {}
