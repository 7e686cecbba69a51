package io.github.manarete;

/**
 * An option or an answer, for a button or a bot.
 *
 * @param id the same for the same choice in a fork, a replay or a saved game, and whatever else is on offer
 * @param text English on one line, whose wording may change between releases
 */
public record Label(String id, String text) {}
