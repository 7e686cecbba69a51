package io.github.manarete.internal.game.change;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Seen;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;

/** A static ability that lets players see hidden cards for as long as it is there (401.5). */
@SavedAs("change.OpenCards")
public record OpenCards(@Expects(Expects.Sort.PLAYERS) Selector viewers, Selector cards) implements BehaviorNode {
    /** Shows the cards to those who have not seen them. */
    public void show(BoardEditor game, Scope scope) {
        List<Integer> players =
                new ArrayList<>(viewers.select(scope).stream().map(Entity::id).toList());
        if (viewers.select(scope).containsAll(game.players())) {
            players.add(Knowledge.SPECTATOR);
        }
        for (Entity card : cards.select(scope)) {
            for (int viewer : players) {
                Seen seen = game.find(Seen.class, card.id());
                if (seen == null || !seen.players().contains(viewer)) {
                    Knowledge.show(game, (GameObject) card, viewer);
                }
            }
        }
    }

    @Override
    public String describe(Printer printer) {
        return printer.each(viewers) + " may at any time see " + printer.every(cards);
    }
}
