package io.github.manarete.internal.game.choices;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaSymbol;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.game.cost.PayCost;
import io.github.manarete.internal.game.cost.Purpose;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.Stickering;
import io.github.manarete.internal.game.layers.Layers;
import io.github.manarete.internal.game.legal.Activations;
import io.github.manarete.internal.game.legal.Permission;
import io.github.manarete.internal.game.legal.Plays;
import io.github.manarete.internal.game.turn.Actions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a player with priority can do (117.1). Conceding, which is always possible, is left out. */
final class LegalActions {
    private final GameControls game;
    private final int player;

    private record Listing(int player, boolean manaAbilities) {}

    /** With the timing, so that what was found in one phase is still there after a phase of another kind. */
    private record Legality(int player, Action action, Timing timing) {}

    LegalActions(GameControls game, int player) {
        this.game = game;
        this.player = player;
    }

    /** Every action that might be legal: passing, and then object by object, oldest first. */
    List<Action> candidates(boolean manaAbilities) {
        return game.remembered(
                new Listing(player, manaAbilities), () -> Collections.unmodifiableList(findCandidates(manaAbilities)));
    }

    private List<Action> findCandidates(boolean manaAbilities) {
        List<Action> actions = new ArrayList<>();
        actions.add(Action.PASS);
        for (GameObject object : game.all(GameObject.class)) {
            if (!object.permanent() && object.zone() != Zone.STACK) {
                addPlays(object, actions);
            }
            addActivations(Activations.withSpecialActions(game, object), manaAbilities, actions);
        }
        for (Library library : game.all(Library.class)) {
            if (!library.cards().isEmpty()) {
                addPlays(library.cards().get(0), actions);
                if (library.id() == player && Activations.reachLibraries(game)) {
                    addActivations(
                            Activations.withSpecialActions(game, library.cards().get(0)), false, actions);
                }
            }
        }
        Sideboard sideboard = game.find(Sideboard.class, player);
        if (sideboard != null) {
            addOutsideTheGame(sideboard, actions);
        }
        return actions;
    }

    private void addOutsideTheGame(Sideboard sideboard, List<Action> actions) {
        boolean permitted = game.underHouseRules()
                || game.all(LastingEffect.class).stream()
                        .anyMatch(effect -> effect.definition().behavior() instanceof Permission)
                || anyGivesPermission(game.all(GameObject.class));
        for (GameObject card : sideboard.cards()) {
            if (permitted) {
                addPlays(card, actions);
            }
            if (card.id() == sideboard.companion()) {
                addActivations(card, false, actions);
            }
        }
    }

    boolean legal(Action action) {
        if (action instanceof Action.Pass) {
            return true;
        }
        if (action instanceof Action.Concede) {
            return Actions.refusals(game, player, action).isEmpty();
        }
        return game.remembered(new Legality(player, action, Now.timing(game, player, false)), () -> possible(action));
    }

    private boolean possible(Action action) {
        GameObject card = action instanceof Action.Cast cast ? game.object(cast.object()) : null;
        if (action instanceof Action.Cast cast
                && card != null
                && cast.face() >= 0
                && cast.face() < card.card().definition().faces().size()) {
            GameObject face = Plays.face(card, cast.face(), player);
            List<Way> ways = Plays.casting(game, player, face, null).ways();
            return !ways.isEmpty() && !(ways.equals(List.of(Way.NORMAL)) && beyondMana(face)) && completes(action);
        }
        return Actions.refusals(game, player, action).isEmpty()
                && (action instanceof Action.PlayLand || completes(action));
    }

    private boolean completes(Action action) {
        return new Completion(game).of(Actions.task(game, player, action)) == Completion.Outcome.COMPLETES;
    }

    private void addPlays(GameObject card, List<Action> actions) {
        List<Characteristics> faces = card.card().definition().faces();
        for (int face = 0; face < faces.size(); face++) {
            boolean land = card.land() || faces.get(face).typeLine().types().contains(CardType.LAND);
            if ((land || game.underHouseRules()) && mayBePermitted(card, face, true)) {
                actions.add(new Action.PlayLand(card.id(), face));
            }
            if (mayBePermitted(card, face, false)) {
                actions.add(new Action.Cast(card.id(), face));
            }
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

    /** Most cards are where nothing permits playing them. */
    private boolean mayBePermitted(GameObject card, int face, boolean land) {
        // The short cut would seldom pay for one's own hand, and the rules are asked in any case.
        if (card.zone() == Zone.HAND && card.owner() == player) {
            return true;
        }
        Play play = new Play(player, Stickering.named(game, Plays.face(card, face, player)), land);
        return game.consult(AgendaGroup.PERMIT, List.of(play)).any(play);
    }

    /**
     * Whether a spell that has nothing but its mana cost is beyond the player's mana, with no rule changing that cost.
     */
    private boolean beyondMana(GameObject card) {
        ManaCost cost = card.characteristics().manaCost();
        // Some mana asks where a spell was cast from, which is not known here.
        if (cost.free()
                || card.zone() != Zone.HAND
                || card.hasKind("OwnCost")
                || card.hasKind("CostChange")
                || cost.symbols().stream().anyMatch(ManaSymbol::phyrexian)
                || !game.all(LastingEffect.class).stream()
                        .allMatch(effect -> effect.definition().behavior() instanceof Behavior.Continuous)) {
            return false;
        }
        GameObject spell = Layers.lookAhead(
                GameObject.of(card.id(), card.card(), Zone.STACK, card.basis().withController(player)),
                game,
                game.glossary(),
                game.refreshCharacteristics().effects());
        Play play = new Play(player, spell, false);
        if (!spell.abilities().equals(card.abilities())
                || game.couldMatch(AgendaGroup.COSTS, new TotalCost(player, spell, null, Casting.NONE, List.of()))
                || !game.consult(AgendaGroup.PERMIT, List.of(play))
                        .values(play, AdditionalCost.class)
                        .isEmpty()) {
            return false;
        }
        return !PayCost.payable(game, player, new Purpose(spell, AbilityId.NONE), cost.withX(0));
    }

    private static boolean anyGivesPermission(List<GameObject> objects) {
        for (GameObject object : objects) {
            for (AbilityDefinition ability : object.abilities()) {
                if (ability.behavior() instanceof Permission) {
                    return true;
                }
            }
        }
        return false;
    }
}
