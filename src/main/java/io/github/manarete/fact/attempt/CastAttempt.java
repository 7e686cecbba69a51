package io.github.manarete.fact.attempt;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.GameObject;

/**
 * A player would begin to cast a spell in one way. Rules in the {@code forbid} group may refuse it.
 *
 * @param player the id of the player who would cast it
 * @param card the card in its present zone, with the characteristics that the spell would have
 * @param way the way in which it would be cast
 * @param permitted whether some rule or effect lets them cast it from where it is (601.3)
 * @param flash whether it has flash or may be cast as though it had
 * @param timing when the player tries it
 * @param proposed whether X has been chosen; until then, a choice of X may still lift a prohibition (601.3a)
 */
public record CastAttempt(
        int player, GameObject card, Way way, boolean permitted, boolean flash, Timing timing, boolean proposed) {
    /** Whether it would be cast for a mana cost that it does not have (118.6). */
    public boolean unpayable() {
        return way.cost() == null && !card.characteristics().manaCost().exists();
    }

    /** The layout of the card. */
    public CardDefinition.Layout layout() {
        return card.card().definition().layout();
    }
}
