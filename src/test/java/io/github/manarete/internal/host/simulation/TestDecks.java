package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Decks of built-in cards. */
public final class TestDecks {
    public static final Rulebook RULES = new Rulebook(RuleBase.builtIn());

    public static final String GRUUL = """
            12 Mountain
            12 Forest
            4 Raging Goblin
            4 Grizzly Bears
            4 Gray Ogre
            4 Centaur Courser
            4 Hill Giant
            4 Craw Wurm
            4 Lightning Bolt
            4 Shock
            4 Lava Spike
            """;

    private static final List<CardDefinition> CARDS =
            RULES.catalogue().names().stream().map(TestDecks::card).distinct().toList();
    private static final List<String> BASICS = List.of("Plains", "Island", "Swamp", "Mountain", "Forest");
    private static final int LANDS = 15;
    private static final int SIZE = 40;

    private TestDecks() {}

    public static CardDefinition card(String name) {
        return RULES.catalogue().find(name).orElseThrow();
    }

    public static List<Position.Deck> gruul(int players) {
        List<CardDefinition> cards = GRUUL.lines()
                .map(line -> line.split(" ", 2))
                .flatMap(line -> Collections.nCopies(Integer.parseInt(line[0]), card(line[1])).stream())
                .toList();
        return IntStream.rangeClosed(1, players)
                .mapToObj(seat -> new Position.Deck("player " + seat, cards, List.of()))
                .toList();
    }

    /** Two to four decks of up to three colors each; in one game of four, with commanders. */
    public static List<Position.Deck> drawn(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        boolean commanders = random.nextInt(4) == 0;
        return IntStream.rangeClosed(1, 2 + random.nextInt(3))
                .mapToObj(seat -> drawn("player " + seat, commanders, random))
                .toList();
    }

    private static Position.Deck drawn(String player, boolean commander, Random random) {
        List<Color> colors = random.ints(3, 0, BASICS.size())
                .mapToObj(color -> Color.values()[color])
                .toList();
        List<CardDefinition> fitting = CARDS.stream()
                .filter(card -> colors.containsAll(card.faces().get(0).colors()))
                .toList();
        List<CardDefinition> cards = new ArrayList<>();
        while (cards.size() < SIZE) {
            cards.add(
                    cards.size() < LANDS
                            ? card(BASICS.get(
                                    colors.get(cards.size() % colors.size()).ordinal()))
                            : fitting.get(random.nextInt(fitting.size())));
        }
        List<CardDefinition> legends = fitting.stream()
                .filter(card -> card.faces().get(0).typeLine().supertypes().contains(Supertype.LEGENDARY))
                .filter(card ->
                        commander && card.faces().get(0).typeLine().types().contains(CardType.CREATURE))
                .toList();
        return new Position.Deck(
                player, cards, legends.isEmpty() ? legends : List.of(legends.get(random.nextInt(legends.size()))));
    }
}
