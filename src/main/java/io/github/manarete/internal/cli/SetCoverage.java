package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.text.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What {@code cards coverage FILE} prints: what is left to do in one set. */
record SetCoverage(CardFile set, Catalogue catalogue) {
    /** Each takes a search, and a file of thousands of cards is no draft. */
    private static final int MOST_ADVISED = 200;

    /** The file's own cards, although another file may have their names. */
    private List<CardData> cards() {
        return set.cards().all().sorted(Comparator.comparingInt(this::line)).toList();
    }

    private int line(CardData card) {
        return set.lines().getOrDefault(card.name(), 0);
    }

    private Reading reading(CardData card) {
        return catalogue
                .defined(card.name())
                .map(defined -> new Reading(defined, List.of(), catalogue.idleLines(defined)))
                .orElseGet(() -> catalogue.read(card));
    }

    void print(Terminal terminal, boolean json) {
        List<CardData> cards = cards();
        int refused = 0;
        List<String> left = new ArrayList<>();
        for (CardData card : cards) {
            Reading reading = reading(card);
            refused += reading.playable() ? 0 : 1;
            boolean advised = refused <= MOST_ADVISED;
            if (json) {
                terminal.print(json(card, reading, advised ? catalogue.advice(card, reading) : List.of()));
            } else if (!reading.playable()) {
                left.add("\n" + set.name() + ":" + line(card) + ": " + card.name());
                reading.lines().stream()
                        .filter(line -> !line.unread().isEmpty())
                        .forEach(line -> {
                            left.add("  " + line.key() + "  " + line.text());
                            left.add("    not understood: " + (line.why().isEmpty() ? line.unread() : line.why()));
                            if (advised) {
                                catalogue.advice(card, line).forEach(sentence -> left.add("    " + sentence));
                            }
                        });
                reading.faults().forEach(fault -> left.add("  not understood: " + fault));
            }
        }
        if (!json) {
            terminal.print(CardsCoverage.total(cards.size() - refused, cards.size() + set.badRecords()));
            if (set.badRecords() > 0) {
                terminal.print(set.badRecords() + " could not be read from the file: see the warnings.");
            }
            left.forEach(terminal::print);
        }
    }

    private String json(CardData card, Reading reading, List<String> advice) {
        ObjectNode json = CardsCoverage.json(card.name(), reading.unread()).put("line", line(card));
        advice.forEach(json.putArray("advice")::add);
        return json.toString();
    }
}
