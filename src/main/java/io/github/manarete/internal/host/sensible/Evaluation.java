package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Initiative;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Monarch;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AttackAttempt;
import io.github.manarete.internal.game.change.Knowledge;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.legal.Permission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How good a position is for one player. Of other players' hands it reads only the size. */
final class Evaluation {
    /** Harm to one of several opponents helps the others too. */
    private static final double AMONG_SEVERAL = 0.7;

    /** With fewer cards than this in a library, each counts. */
    private static final int LOW_LIBRARY = 10;

    /** What permanents of each name could produce when first seen, which is dear to ask in every position. */
    private final Map<String, List<ManaType>> produced = new HashMap<>();

    /** The game, which must be imagined, loses its effects that end with the turn: they count only for an attack. */
    double of(GameControls game, int player) {
        GameOver over = game.find(GameOver.class, Fact.ONLY);
        if (game.player(player).lost() || over != null) {
            return over != null && over.winner() == player ? -100 * Worth.DEFEAT : 100 * Worth.DEFEAT;
        }
        double worth = attack(game, player);
        dropPassingEffects(game);
        List<Player> all = game.all(Player.class);
        for (Player each : all) {
            if (each.id() == player) {
                worth += side(game, player) + hand(game, player) + top(game, player);
            } else {
                double side = each.lost()
                        ? -100
                        : side(game, each.id())
                                + Worth.CARD * game.in(Zone.HAND, each.id()).size();
                worth -= all.size() > 2 ? AMONG_SEVERAL * side : side;
            }
        }
        return worth;
    }

    private static void dropPassingEffects(GameControls game) {
        boolean dropped = false;
        for (LastingEffect effect : game.all(LastingEffect.class)) {
            if (passing(effect) && effect.definition().behavior() instanceof Behavior.Continuous) {
                game.remove(effect);
                dropped = true;
            }
        }
        if (dropped) {
            game.refreshCharacteristics();
        }
    }

    private static boolean passing(LastingEffect effect) {
        return effect.until() == Duration.Until.END_OF_TURN || effect.until() == Duration.Until.END_OF_COMBAT;
    }

    /** What the attack that is still to come this turn might do, if the largest attackers are blocked. */
    private static double attack(Board board, int player) {
        Turn turn = board.turn();
        if (turn.active() != player || turn.step().compareTo(Step.ATTACKERS) >= 0) {
            return 0;
        }
        List<Fighter> ready = Fighter.untapped(board, player).stream()
                .filter(fighter -> fighter.couldAttack(board))
                .sorted(Fighter.HARDEST_FIRST)
                .toList();
        double best = 0;
        for (Player opponent : board.players()) {
            if (opponent.id() != player && !ready.isEmpty()) {
                List<Fighter> blockers = new ArrayList<>(Fighter.untapped(board, opponent.id()));
                double damage = 0;
                for (Fighter attacker : ready) {
                    Optional<Fighter> blocker = blockers.stream()
                            .filter(each -> each.reaches(attacker))
                            .findFirst();
                    blocker.ifPresent(blockers::remove);
                    damage += attacker.through(blocker.stream().toList());
                }
                double life = Worth.lifeLeft(board, opponent.id());
                best = Math.max(best, damage >= life ? 40 : 0.6 * (Worth.life(life) - Worth.life(life - damage)));
            }
        }
        return best;
    }

    /** All that everyone can see of a player. */
    private double side(GameControls game, int player) {
        double worth = Worth.life(Math.max(1, Worth.lifeLeft(game, player)));
        int library = game.library(player).size();
        worth += 0.01 * library - (library < LOW_LIBRARY ? 0.3 * Math.pow(LOW_LIBRARY - library, 2) : 0);
        int lands = 0;
        for (GameObject object : game.all(GameObject.class)) {
            if (object.controller() != player) {
                continue;
            }
            if (!object.permanent()) {
                worth += elsewhere(object);
            } else if (object.land()) {
                // One that makes no mana is worth less than what it may fetch.
                worth += Worth.permanent(game, object) + Worth.land(lands++) * (Worth.makesMana(object) ? 1 : 0.4);
            } else {
                worth += Worth.permanent(game, object) * usefulness(game, object) + attachment(game, object);
            }
        }
        for (LastingEffect effect : game.all(LastingEffect.class)) {
            if (effect.controller() == player && effect.definition().behavior() instanceof Permission) {
                worth += passing(effect) ? 0.8 : 2.2;
            }
        }
        for (Counters.Pile pile : game.counters(player).piles()) {
            worth += pile.kind().equals("poison") || pile.kind().equals("rad") ? 0 : 0.25 * Math.min(20, pile.count());
        }
        return worth
                + (game.all(Monarch.class).contains(new Monarch(player)) ? 5 : 0)
                + (game.all(Initiative.class).contains(new Initiative(player)) ? 5 : 0);
    }

    private static double elsewhere(GameObject object) {
        if (object.zone() == Zone.COMMAND) {
            return object.card().kind() == Card.Kind.EMBLEM ? 8 : 2;
        }
        boolean stillOfUse = object.zone() == Zone.GRAVEYARD
                && object.abilities().stream()
                        .anyMatch(ability -> ability.zones().contains(Zone.GRAVEYARD)
                                && (ability.activated() || !ability.zones().contains(Zone.BATTLEFIELD)));
        return stillOfUse ? 0.5 : 0;
    }

    /** The share of its worth that a creature keeps under what is attached to it. */
    private static double usefulness(GameControls game, GameObject object) {
        double share = 1;
        for (Attachment attachment : game.all(Attachment.class)) {
            if (attachment.to() == object.id() && object.creature()) {
                GameObject aura = game.object(attachment.id());
                Player other = game.player(game.playerAfter(object.controller()));
                boolean held = (aura != null && aura.hasKind("DoesntUntap"))
                        || (!object.has("defender")
                                && !game.refusals(new AttackAttempt(object, other, other.id(), Status.of(object.id())))
                                        .isEmpty());
                share = held ? 0.25 : share;
            }
        }
        return share;
    }

    /** Where nothing shows what an attachment does, it is taken to help a permanent and to harm a player. */
    private static double attachment(Board board, GameObject object) {
        int to = board.attachedTo(object.id());
        Entity host = to == 0 ? null : board.entity(to);
        return host != null && (host.controller() == object.controller()) == (host instanceof GameObject) ? 0.3 : 0;
    }

    /** The player's own cards, and whether their lands can cast them. */
    private double hand(GameControls game, int player) {
        Set<ManaType> colors = EnumSet.noneOf(ManaType.class);
        int lands = 0;
        int untapped = 0;
        for (GameObject permanent : game.in(Zone.BATTLEFIELD, player)) {
            lands += permanent.land() ? 1 : 0;
            if (Worth.makesMana(permanent)) {
                colors.addAll(produced.computeIfAbsent(permanent.name(), name -> game.couldProduce(permanent.id())));
                untapped += game.status(permanent.id()).tapped() ? 0 : 1;
            }
        }
        double worth = 0.15 * colors.size();
        List<GameObject> hand = game.in(Zone.HAND, player);
        boolean landToPlay =
                game.turn().active() == player && game.player(player).landsPlayed() == 0;
        for (GameObject card : hand) {
            if (card.land()) {
                worth += landToPlay ? 0.75 * Worth.land(lands) : Worth.inHand(card, lands);
                landToPlay = false;
                lands++;
            }
        }
        int dearest = 0;
        for (GameObject card : hand) {
            if (!card.land()) {
                boolean colored = card.characteristics().manaCost().symbols().stream()
                        .allMatch(symbol -> !Collections.disjoint(symbol.types(), colors));
                worth += Worth.inHand(card, lands) - (colored ? 0 : 0.5);
                boolean playable = colored && card.manaValue() <= untapped && !card.instant() && !card.sorcery();
                dearest = playable ? Math.max(dearest, card.manaValue()) : dearest;
            }
        }
        // A full hand is never all played, and mana that could still buy a permanent this turn is not to be wasted.
        int held = Math.min(hand.size(), 12);
        return worth - 0.04 * held * held + (Occasion.ownMainPhase(game, player) ? 0.55 * dearest : 0);
    }

    /** The next card to be drawn, if the player knows it. */
    private static double top(Board board, int player) {
        List<GameObject> library = board.library(player);
        double worth = 0;
        for (GameObject card : library.subList(0, Math.min(2, library.size()))) {
            if (Knowledge.sees(board, player, card)) {
                worth += 0.4 * (Worth.inHand(card, Worth.lands(board, player)) - 1.4);
            }
        }
        return worth;
    }
}
