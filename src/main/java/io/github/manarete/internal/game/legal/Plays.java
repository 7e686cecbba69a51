package io.github.manarete.internal.game.legal;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.CastAttempt;
import io.github.manarete.fact.attempt.LandAttempt;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.engine.Stickering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether, and in which ways, a card may be cast or played as a land, its costs and targets aside (601.3, 305). */
public final class Plays {
    /** What a rule of the {@code permit} group may grant, besides an {@link Offered} way or an additional cost. */
    public enum Grant {
        /** The card may be played from where it is. */
        FROM_HERE,
        AS_THOUGH_FLASH,
        ADDITIONAL_LAND
    }

    /** What a rule of the {@code permit} group finds: so many more lands may be played. */
    public record MoreLands(int count) {}

    /**
     * A way to cast a card that a rule offers.
     *
     * @param permits whether it also lets the card be cast from where it is, as flashback does
     */
    public record Offered(Way way, boolean permits) {}

    /**
     * What the rules say of casting one face.
     *
     * @param ways the legal ways
     * @param refusals why the other ways are not
     */
    public record Verdict(List<Way> ways, List<Refusal> refusals) {}

    private Plays() {}

    /** A card with the characteristics that count when this face is played (601.3e, 712.11c). */
    public static GameObject face(GameObject card, int face, int player) {
        List<Characteristics> faces = card.card().definition().faces();
        if (face < 0 || face >= faces.size()) {
            throw new IllegalAnswerException("601.3", card.name() + " has no such face");
        }
        if (faces.size() == 1 && !card.faceDown()) {
            return card.controller() == player ? card : card.withController(player);
        }
        GameObject turned = card.withBasis(card.basis().withFace(face).withFaceDown(false))
                .withController(player)
                .withCopiable(faces.get(face));
        List<AbilityDefinition> gained = card.abilities().stream()
                .filter(ability -> !card.copiable().abilities().contains(ability))
                .toList();
        return turned.with(turned.characteristics().plusAbilities(gained));
    }

    /** A face of a card with the characteristics that a way of casting gives it. It is still in its zone. */
    public static GameObject shaped(GameObject face, Way way) {
        if (way.plain()) {
            return face;
        }
        Basis basis = way.form().of(face.card().definition(), face.basis());
        GameObject spell = GameObject.of(face.id(), face.card(), Zone.STACK, basis);
        Characteristics shown = basis.bestowed()
                ? spell.characteristics()
                        .withTypeLine(new TypeLine(
                                spell.characteristics().typeLine().supertypes(),
                                List.of(CardType.ENCHANTMENT),
                                List.of("Aura")))
                : spell.characteristics();
        return new GameObject(face.id(), face.card(), face.zone(), basis, face.controller(), spell.copiable(), shown);
    }

    /**
     * What the rules say of casting this face.
     *
     * @param given the way in which a resolving effect has the card cast (608.2g), or null for a player with priority
     */
    public static Verdict casting(RuleConsultant game, int player, GameObject face, @Nullable Way given) {
        return casting(game, player, face, given, Now.timing(game, player, given != null));
    }

    /** The same, with a timing that need not be that of a resolving effect. */
    public static Verdict casting(
            RuleConsultant game, int player, GameObject face, @Nullable Way given, Timing timing) {
        List<CastAttempt> attempts = new ArrayList<>();
        Play play = new Play(player, Stickering.named(game, given == null ? face : shaped(face, given)), false);
        Findings granted = game.consult(AgendaGroup.PERMIT, List.of(play));
        addAttempts(play, granted, given == null ? null : new Offered(given, true), Way.NORMAL, timing, attempts);
        // A method such as morph changes what the card is, so all else is judged afresh (601.3e).
        for (Offered method : granted.values(play, Offered.class)) {
            if (!method.way().plain() && (given == null || !method.permits())) {
                Play other = new Play(player, Stickering.named(game, shaped(face, method.way())), false);
                addAttempts(
                        other,
                        game.consult(AgendaGroup.PERMIT, List.of(other)),
                        given != null ? new Offered(given, true) : method.permits() ? method : null,
                        method.permits() ? Way.NORMAL : method.way(),
                        timing,
                        attempts);
            }
        }
        Findings refused = game.consult(AgendaGroup.FORBID, attempts);
        List<Way> ways = new ArrayList<>(1);
        List<Refusal> refusals = new ArrayList<>(0);
        for (CastAttempt attempt : attempts) {
            if (!refused.any(attempt) && !ways.contains(attempt.way())) {
                ways.add(attempt.way());
            }
            for (Refusal refusal : refused.refusals(attempt)) {
                if (!refusals.contains(refusal)) {
                    refusals.add(refusal);
                }
            }
        }
        return new Verdict(List.copyOf(ways), List.copyOf(refusals));
    }

    /** Each permission, with the method, alone and with each other way that goes with it. */
    private static void addAttempts(
            Play play,
            Findings granted,
            @Nullable Offered only,
            Way method,
            Timing timing,
            List<CastAttempt> attempts) {
        List<Offered> found = granted.values(play, Offered.class);
        if (found.isEmpty() && only == null && method.equals(Way.NORMAL)) {
            attempts.add(new CastAttempt(
                    play.player(),
                    play.card(),
                    Way.NORMAL,
                    granted.has(play, Grant.FROM_HERE),
                    granted.has(play, Grant.AS_THOUGH_FLASH),
                    timing,
                    false));
            return;
        }
        List<Offered> offers =
                found.stream().filter(offer -> offer.way().plain()).distinct().toList();
        List<Way> permissions = new ArrayList<>();
        if (only != null) {
            permissions.add(only.way());
        } else {
            permissions.addAll(granted.has(play, Grant.FROM_HERE) ? List.of(Way.NORMAL) : List.of());
            offers.stream().filter(Offered::permits).forEach(offer -> permissions.add(offer.way()));
        }
        boolean flash = granted.has(play, Grant.AS_THOUGH_FLASH);
        // Flash that comes with a proviso is used only where nothing else would do.
        boolean anyTime = flash || timing.sorcery() || timing.resolving() || givesFlashFreely(offers);
        boolean permitted = !permissions.isEmpty();
        for (Way permission : permitted ? permissions : List.of(Way.NORMAL)) {
            List<Way> ways = new ArrayList<>(permission.and(method).stream().toList());
            for (Offered offer : offers) {
                boolean needless = anyTime
                        && onlyGivesFlash(offer.way())
                        && !offer.way().additional().equals(Cost.FREE);
                if (!offer.permits() && !ways.isEmpty() && !needless) {
                    ways.addAll(combined(ways, offer.way()));
                }
            }
            for (Way way : ways) {
                attempts.add(new CastAttempt(
                        play.player(),
                        play.card(),
                        way,
                        permitted && OnlyUsing.metBy(way),
                        flash || way.flash(),
                        timing,
                        false));
            }
        }
    }

    /** A way that only gives flash at no cost is never worse, so it is not a further choice. */
    private static List<Way> combined(List<Way> ways, Way other) {
        if (onlyGivesFlash(other)) {
            ways.replaceAll(way -> way.flash() ? way : way.withFlash().plus(other.additional()));
            return List.of();
        }
        return ways.stream().flatMap(way -> way.and(other).stream()).toList();
    }

    private static boolean givesFlashFreely(List<Offered> offers) {
        for (Offered offer : offers) {
            if (!offer.permits()
                    && onlyGivesFlash(offer.way())
                    && offer.way().additional().equals(Cost.FREE)) {
                return true;
            }
        }
        return false;
    }

    private static boolean onlyGivesFlash(Way way) {
        return way.flash()
                && way.keywords().isEmpty()
                && way.cost() == null
                && way.onCasting().equals(Effect.NOTHING);
    }

    /** The ways in which a land may be played, for what they note; empty with the reasons in {@link #playingLand}. */
    public static Effect usingPermissionForLand(RuleConsultant game, int player, GameObject face) {
        Play play = new Play(player, Stickering.named(game, face), true);
        Findings granted = game.consult(AgendaGroup.PERMIT, List.of(play));
        return granted.has(play, Grant.FROM_HERE)
                ? Effect.NOTHING
                : granted.values(play, Offered.class).stream()
                        .filter(Offered::permits)
                        .map(offer -> offer.way().onCasting())
                        .min(Comparator.comparing(effect -> !effect.equals(Effect.NOTHING)))
                        .orElse(Effect.NOTHING);
    }

    /** Why this face may not be played as a land, with priority or because a resolving effect says so. */
    public static List<Refusal> playingLand(RuleConsultant game, int player, GameObject face, Timing timing) {
        Play play = new Play(player, Stickering.named(game, face), true);
        Findings granted = game.consult(AgendaGroup.PERMIT, List.of(play));
        List<Grant> grants = granted.values(play, Grant.class);
        boolean permitted = timing.resolving()
                || grants.contains(Grant.FROM_HERE)
                || granted.values(play, Offered.class).stream().anyMatch(Offered::permits);
        long allowed = 1L
                + Collections.frequency(grants, Grant.ADDITIONAL_LAND)
                + granted.values(play, MoreLands.class).stream()
                        .mapToLong(MoreLands::count)
                        .sum();
        return game.refusals(new LandAttempt(
                player,
                face,
                permitted,
                game.player(player).landsPlayed(),
                (int) Math.min(Integer.MAX_VALUE, allowed),
                timing));
    }

    /** The game as an ability of a card that would be played sees it. */
    static Scope scope(Board board, int player, GameObject card, Ability ability) {
        return about(new Scope(board, Context.of(card, player, ability.id())), player, card);
    }

    /** A scope in which the player is "that player" and the card is "that object". */
    public static Scope about(Scope scope, int player, GameObject card) {
        return new Scope(scope.board(), scope.context().withCauses(List.of(new Cast(player, card))));
    }
}
