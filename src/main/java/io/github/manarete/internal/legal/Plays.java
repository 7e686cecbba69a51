package io.github.manarete.internal.legal;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.CastAttempt;
import io.github.manarete.fact.attempt.LandAttempt;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.consult.Findings;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.IllegalAnswerException;
import java.util.ArrayList;
import java.util.Collections;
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
    public record Verdict(List<Way> ways, List<AdditionalCost> additionalCosts, List<Refusal> refusals) {}

    private Plays() {}

    /** A card with the characteristics that count when this face is played (601.3e, 712.11c). */
    public static GameObject face(GameObject card, int face, int player) {
        List<Characteristics> faces = card.card().definition().faces();
        if (face < 0 || face >= faces.size()) {
            throw new IllegalAnswerException("601.3", card.name() + " has no such face");
        }
        GameObject turned = card.withBasis(card.basis().withFace(face)).withController(player);
        return faces.size() == 1 && !card.faceDown() ? turned : turned.withCopiable(faces.get(face));
    }

    /**
     * What the rules say of casting this face.
     *
     * @param given the way in which a resolving effect has the card cast (608.2g), or null for a player with priority
     */
    public static Verdict casting(Driver driver, int player, GameObject face, @Nullable Way given) {
        Play play = new Play(player, face, false);
        Findings granted = driver.consult(AgendaGroup.PERMIT, List.of(play));
        boolean permitted = given != null || granted.has(play, Grant.FROM_HERE);
        boolean flash = granted.has(play, Grant.AS_THOUGH_FLASH);
        Timing timing = Timing.of(driver, player, given != null);
        List<CastAttempt> attempts = new ArrayList<>();
        attempts.add(new CastAttempt(player, face, given == null ? Way.NORMAL : given, permitted, flash, timing));
        // A spell has at most one alternative cost (118.9a).
        if (given == null || given.cost() == null) {
            granted.values(play, Offered.class).stream()
                    .distinct()
                    .forEach(offered -> attempts.add(new CastAttempt(
                            player, face, offered.way(), permitted || offered.permits(), flash, timing)));
        }
        Findings refused = driver.consult(AgendaGroup.FORBID, attempts);
        return new Verdict(
                attempts.stream()
                        .filter(attempt -> !refused.any(attempt))
                        .map(CastAttempt::way)
                        .toList(),
                granted.values(play, AdditionalCost.class),
                attempts.stream()
                        .flatMap(attempt -> refused.refusals(attempt).stream())
                        .distinct()
                        .toList());
    }

    public static List<Refusal> playingLand(Driver driver, int player, GameObject face) {
        Play play = new Play(player, face, true);
        List<Grant> grants = driver.consult(AgendaGroup.PERMIT, List.of(play)).values(play, Grant.class);
        return driver.refusals(new LandAttempt(
                player,
                face,
                grants.contains(Grant.FROM_HERE),
                driver.player(player).landsPlayed(),
                1 + Collections.frequency(grants, Grant.ADDITIONAL_LAND),
                Timing.of(driver, player, false)));
    }
}
