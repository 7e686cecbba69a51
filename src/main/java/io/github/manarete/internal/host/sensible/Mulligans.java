package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Zone;
import java.util.List;
import java.util.stream.Stream;

/** Whether to keep an opening hand. */
final class Mulligans {
    /** A hand of this size is kept, whatever is in it. */
    private static final int SMALLEST = 4;

    private Mulligans() {}

    static boolean asked(Question question) {
        return question.kind() == Question.Kind.MAY && question.prompt().equals("keep this hand");
    }

    /** It keeps two lands or more with two spells or more, and any hand of a deck that would seldom do better. */
    static boolean keeps(Board board, int player) {
        List<GameObject> hand = board.in(Zone.HAND, player);
        List<GameObject> deck =
                Stream.concat(hand.stream(), board.library(player).stream()).toList();
        long inDeck = deck.stream().filter(Mulligans::land).count();
        if (hand.size() <= SMALLEST || inDeck * 8 < deck.size() || inDeck * 4 > deck.size() * 3L) {
            return true;
        }
        long lands = hand.stream().filter(Mulligans::land).count();
        long helpers = hand.stream().filter(Mulligans::findsMana).count();
        return hand.size() == SMALLEST + 1
                ? lands > 0 && lands < hand.size()
                : (lands >= 2 || (lands == 1 && helpers >= 2)) && lands <= hand.size() - (hand.size() > 6 ? 2 : 1);
    }

    private static boolean land(GameObject card) {
        return card.land()
                || (card.card().definition().layout() == CardDefinition.Layout.MODAL_DFC
                        && card.card().definition().faces().stream()
                                .anyMatch(face -> face.typeLine().types().contains(CardType.LAND)));
    }

    /** Whether one land is enough for it to make mana, or to dig for more. */
    private static boolean findsMana(GameObject card) {
        return !land(card)
                && card.abilities().stream()
                        .anyMatch(ability -> (ability.behavior() instanceof Behavior.Activated activated
                                        && ability.zones().contains(Zone.HAND))
                                ? activated.cost().mana().manaValue() <= 1
                                        && activated.effect().usesLibrary()
                                : card.manaValue() <= 1
                                        && (ability.manaAbility()
                                                || ability.behavior().effect().usesLibrary()));
    }
}
