package io.github.manarete.internal.game.choices;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.Stickering;
import io.github.manarete.internal.game.legal.Activations;
import io.github.manarete.internal.game.legal.Permission;
import io.github.manarete.internal.game.legal.Plays;
import io.github.manarete.internal.game.turn.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What a player with priority can do (117.1). Conceding, which is always possible, is left out. */
final class LegalActions {
    private final GameControls game;
    private final int player;

    private record Listing(int player, boolean manaAbilities, Timing timing) {}

    /** The keys of what is kept for each object: what might be done with it at some time, and at one timing. */
    private record AtSomeTime(int player, boolean manaAbilities) {}

    private record AtThisTime(Listing listing) {}

    private record FromPiles(int player) {}

    private record Uses(GameObject object, List<Action> actions) {}

    /** With the timing, so that what was found in one phase is still there after a phase of another kind. */
    private record Legality(int player, Action action, Timing timing) {}

    LegalActions(GameControls game, int player) {
        this.game = game;
        this.player = player;
    }

    /** Actions among which are all the legal ones: passing, and then object by object, oldest first. */
    List<Action> candidates(boolean manaAbilities) {
        Listing listing = new Listing(player, manaAbilities, Now.timing(game, player, false));
        return game.remembered(listing, () -> List.copyOf(findCandidates(listing)));
    }

    private List<Action> findCandidates(Listing listing) {
        AtSomeTime key = new AtSomeTime(player, listing.manaAbilities());
        List<Uses> uses = game.remembered(
                key,
                () -> game.rememberedForEach(
                        key,
                        game.all(GameObject.class),
                        GameObject::id,
                        object -> usesOf(object, listing.manaAbilities())));
        List<Action> actions = new ArrayList<>();
        actions.add(Action.PASS);
        game.rememberedForEach(
                        new AtThisTime(listing),
                        uses,
                        each -> each.object().id(),
                        each -> begun(each, listing.timing()))
                .forEach(actions::addAll);
        actions.addAll(game.remembered(new FromPiles(player), this::fromPiles));
        return actions;
    }

    /** What might be done with the top cards of libraries, and with cards outside the game. */
    private List<Action> fromPiles() {
        List<Action> actions = new ArrayList<>();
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

    private Optional<Uses> usesOf(GameObject object, boolean manaAbilities) {
        List<Action> actions = new ArrayList<>(0);
        if (!object.permanent() && object.zone() != Zone.STACK) {
            addPlays(object, actions);
        }
        addActivations(Activations.withSpecialActions(game, object), manaAbilities, actions);
        return actions.isEmpty() ? Optional.empty() : Optional.of(new Uses(object, actions));
    }

    /** Those that no rule refuses from the start. */
    private Optional<List<Action>> begun(Uses uses, Timing timing) {
        List<Action> allowed = new ArrayList<>(0);
        for (Action action : uses.actions()) {
            if (Actions.refusals(game, player, action, uses.object(), timing).isEmpty()) {
                allowed.add(action);
            }
        }
        return allowed.isEmpty() ? Optional.empty() : Optional.of(allowed);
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
        return Actions.refusals(game, player, action).isEmpty()
                && (action instanceof Action.PlayLand || (!unaffordable(action) && completes(action)));
    }

    private boolean unaffordable(Action action) {
        if (!game.takesShortCuts()) {
            return false;
        }
        if (action instanceof Action.Cast cast) {
            GameObject face = Plays.face(Objects.requireNonNull(game.object(cast.object())), cast.face(), player);
            return new Unaffordable(game, player)
                    .spell(face, Plays.casting(game, player, face, null).ways());
        }
        return action instanceof Action.Activate activate
                && new Unaffordable(game, player)
                        .activation(Activations.attempt(
                                game,
                                player,
                                Objects.requireNonNull(game.object(activate.object())),
                                activate.ability(),
                                false));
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
