package io.github.manarete.internal.cards.text;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a card was read.
 *
 * @param card as far as it was read; it may be played only if nothing is unread
 * @param faults what keeps the card from being played, apart from unread lines
 */
public record Reading(CardDefinition card, List<Line> lines, List<String> faults) {
    /**
     * One paragraph of text, or all the instructions of a spell.
     *
     * @param key that of its abilities
     * @param unread the words that were not understood; empty if all were
     * @param why for words that fit the grammar but have no sure meaning, the reason
     * @param supplied whether DRL gave its abilities
     * @param wording what the grammar was given: the text, or a designer's text in Oracle's words
     */
    public record Line(
            String key,
            String text,
            List<AbilityDefinition> abilities,
            String unread,
            String why,
            boolean supplied,
            String wording) {
        public Line(
                String key,
                String text,
                List<AbilityDefinition> abilities,
                String unread,
                String why,
                boolean supplied) {
            this(key, text, abilities, unread, why, supplied, text);
        }
    }

    public List<String> unread() {
        return Stream.concat(lines.stream().map(Line::unread).filter(words -> !words.isEmpty()), faults.stream())
                .toList();
    }

    public boolean playable() {
        return unread().isEmpty();
    }
}
