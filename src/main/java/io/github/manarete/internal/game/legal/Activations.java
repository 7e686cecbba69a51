package io.github.manarete.internal.game.legal;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.event.Activated;
import io.github.manarete.internal.game.engine.BecameCopy;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.layers.Layers;
import java.util.List;

/** Whether an activated ability may be activated, its costs and targets aside (602.5). */
public final class Activations {
    /**
     * What special actions does this permanent offer that are none of its abilities? Rules of the {@code permit} group
     * answer with an {@link AbilityDefinition} for each.
     *
     * @param faceUp the permanent as it would be face up
     */
    public record Inquiry(GameObject permanent, GameObject faceUp) {}

    /** The same, of the top card of a library. */
    public record TopCardInquiry(GameObject card) {}

    private Activations() {}

    /**
     * An object with, after its abilities, the special actions that turn it face up (116.2b), unlock it (116.2m), end
     * its effect (116.2c) or plot it from a library (702.170f).
     */
    public static GameObject withSpecialActions(RuleConsultant game, GameObject object) {
        if (object.zone() == Zone.LIBRARY && game.library(object.owner()).get(0).id() == object.id()) {
            return answering(game, object, new TopCardInquiry(object));
        }
        if (!object.permanent()
                || (!object.faceDown()
                        && object.copiable().layout() != CardDefinition.Layout.SPLIT
                        && UntilPaid.effectsOf(game, object).isEmpty())) {
            return object;
        }
        return answering(game, object, new Inquiry(object, faceUp(game, object)));
    }

    /** False only if no card in a library can be the object of a special action. */
    public static boolean reachLibraries(Board game) {
        for (GameObject object : game.all(GameObject.class)) {
            if (object.permanent() && (object.hasKind("TopCardHasPlot") || object.hasKind("Leeway"))) {
                return true;
            }
        }
        return false;
    }

    private static GameObject answering(RuleConsultant game, GameObject object, Object inquiry) {
        return object.with(object.characteristics()
                .plusAbilities(
                        game.consult(AgendaGroup.PERMIT, List.of(inquiry)).values(inquiry, AbilityDefinition.class)));
    }

    /** A permanent as it would be face up, under the effects in force (702.37e). */
    public static GameObject faceUp(RuleConsultant game, GameObject permanent) {
        if (!permanent.faceDown()) {
            return permanent;
        }
        GameObject printed = GameObject.of(
                permanent.id(),
                permanent.card(),
                permanent.zone(),
                permanent.basis().withFaceDown(false));
        return Layers.lookAhead(
                printed, game, game.glossary(), game.refreshCharacteristics().effects());
    }

    /**
     * An activation, ready for the rules to judge.
     *
     * @throws IllegalAnswerException if there is no activated ability at this place
     */
    public static ActivationAttempt attempt(
            RuleConsultant game, int player, GameObject source, int index, boolean resolving) {
        return attempt(game, player, source, index, Now.timing(game, player, resolving));
    }

    /** The same, at a timing that is known. */
    public static ActivationAttempt attempt(
            RuleConsultant game, int player, GameObject source, int index, Timing timing) {
        GameObject object = index < source.abilities().size() ? source : withSpecialActions(game, source);
        if (index < 0
                || index >= object.abilities().size()
                || !(object.abilities().get(index).behavior() instanceof Behavior.Activated activated)) {
            throw new IllegalAnswerException("602.1", object.name() + " has no such activated ability");
        }
        Ability ability = Ability.of(object, index);
        boolean holds = activated.condition().holds(new Scope(game, Context.of(object, player, ability.id())));
        return new ActivationAttempt(
                player,
                source,
                ability,
                activated,
                game.status(object.id()),
                timing,
                holds,
                timesThisTurn(game, ability, activated));
    }

    private static int timesThisTurn(Board game, Ability ability, Behavior.Activated activated) {
        boolean loyalty = activated.speed() == Behavior.Speed.LOYALTY;
        if (!loyalty && activated.timesEachTurn() == 0) {
            return 0;
        }
        int times = 0;
        // The limit on loyalty abilities is the permanent's (606.3); any other is the ability's.
        for (Event event : loyalty ? game.thisTurn() : BecameCopy.since(game, ability)) {
            if (event instanceof Activated earlier
                    && earlier.object().id() == ability.source()
                    && (loyalty
                            ? isLoyalty(earlier.ability())
                            : earlier.ability().id().equals(ability.id()))) {
                times++;
            }
        }
        return times;
    }

    private static boolean isLoyalty(Ability ability) {
        return ability.behavior() instanceof Behavior.Activated activated
                && activated.speed() == Behavior.Speed.LOYALTY;
    }
}
