package io.github.manarete.internal.choices;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.legal.Activations;
import io.github.manarete.internal.turn.Actions;
import java.util.ArrayList;
import java.util.List;

/** What a player with priority can do (117.1). Conceding, which is always possible, is left out. */
final class LegalActions {
    private final Driver driver;
    private final int player;

    LegalActions(Driver driver, int player) {
        this.driver = driver;
        this.player = player;
    }

    /** Every action that might be legal: passing, and then object by object, oldest first. */
    List<Action> candidates(boolean manaAbilities) {
        List<Action> actions = new ArrayList<>();
        actions.add(Action.PASS);
        for (GameObject object : driver.all(GameObject.class)) {
            if (!object.permanent() && object.zone() != Zone.STACK) {
                addPlays(object, actions);
            }
            addActivations(Activations.withSpecialActions(driver, object), manaAbilities, actions);
        }
        for (Library library : driver.all(Library.class)) {
            if (!library.cards().isEmpty()) {
                addPlays(library.cards().get(0), actions);
            }
        }
        return actions;
    }

    boolean legal(Action action) {
        if (action instanceof Action.Pass) {
            return true;
        }
        return Actions.refusals(driver, player, action).isEmpty()
                && (action instanceof Action.PlayLand
                        || action instanceof Action.Concede
                        || new Completion(driver).of(Actions.task(driver, player, action))
                                == Completion.Outcome.COMPLETES);
    }

    private static void addPlays(GameObject card, List<Action> actions) {
        for (int face = 0; face < card.card().definition().faces().size(); face++) {
            actions.add(new Action.PlayLand(card.id(), face));
            actions.add(new Action.Cast(card.id(), face));
        }
    }

    private static void addActivations(GameObject object, boolean manaAbilities, List<Action> actions) {
        for (int index = 0; index < object.abilities().size(); index++) {
            AbilityDefinition ability = object.abilities().get(index);
            if (ability.activated() && !ability.manaAbility()) {
                actions.add(new Action.Activate(object.id(), index));
            } else if (manaAbilities && ability.activated()) {
                actions.add(new Action.ActivateForMana(object.id(), List.of(index), null));
            }
        }
    }
}
