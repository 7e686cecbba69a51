package io.github.manarete.internal.game.choices;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaSymbol;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.game.cost.AlternativeActivation;
import io.github.manarete.internal.game.cost.ComputedCost;
import io.github.manarete.internal.game.cost.CostPart;
import io.github.manarete.internal.game.cost.PayCost;
import io.github.manarete.internal.game.cost.Purpose;
import io.github.manarete.internal.game.cost.TotalCosts;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.layers.Layers;
import io.github.manarete.internal.game.stack.CastSpell;
import io.github.manarete.internal.model.state.History;
import io.github.manarete.internal.model.state.Reads;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rules out what a player has not the mana for, without playing it out. The least that it could cost is worked out as
 * the game now is, which counts only if nothing was read that announcing it would change.
 */
final class Unaffordable {
    private static final long CHANGED_BY_ANNOUNCING =
            Reads.of(StackObject.class) | Reads.CHOICES | Reads.UNREPEATABLE | Reads.USERS_PATTERNS;

    private static final long CHANGED_BY_CASTING =
            Reads.of(List.of(GameObject.class, LastKnown.class, Memory.class, History.class));

    /** What continuous effects seldom read, and announcing changes. */
    private static final long STACK_AND_PAST = Reads.of(List.of(StackObject.class, History.class));

    /** A card's own triggered abilities and replacement effects matter here only if they watch for mana. */
    private static final long WATCHING =
            Reads.abilitiesFor(AgendaGroup.TRIGGER) | Reads.abilitiesFor(AgendaGroup.REPLACE);

    private final Imagination game;
    private final int player;

    Unaffordable(Imagination game, int player) {
        this.game = game;
        this.player = player;
    }

    /** True only if this face of a card can be paid for in none of these ways. */
    boolean spell(GameObject face, List<Way> ways) {
        if (face.zone() == Zone.LIBRARY || face.zone() == Zone.SIDEBOARD) {
            // What is read of such a card is not noted by its zone.
            return false;
        }
        for (Way way : ways) {
            if (!way.plain() || !way.onCasting().equals(Effect.NOTHING) || !bounded(baseOf(face, way))) {
                return false;
            }
        }
        GameObject card = game.get(GameObject.class, face.id());
        GameObject spell = asSpell(card, face);
        if (spell == null) {
            return false;
        }
        for (AbilityDefinition ability : spell.abilities()) {
            if (ability.zones().contains(Zone.STACK)
                    && ability.behavior().watches().equals(AddMana.class.getSimpleName())) {
                return false;
            }
        }
        long moved = (game.reads().partsOf(card) | game.reads().partsOf(spell)) & ~WATCHING;
        long changed = CHANGED_BY_ANNOUNCING | CHANGED_BY_CASTING | moved;
        // Mana may depend on a card's having left a graveyard or exile this turn.
        long forMana = card.zone() == Zone.HAND ? moved : moved | CHANGED_BY_CASTING;
        for (Way way : ways) {
            Cost cost = unless(changed, () -> leastFor(spell, face.zone(), way));
            if (cost == null || !beyondMana(new Purpose(spell, AbilityId.NONE), cost, forMana)) {
                return false;
            }
        }
        return true;
    }

    /** The face as it would be on the stack; null if that is not sure, or if other objects could change with it. */
    private @Nullable GameObject asSpell(GameObject card, GameObject face) {
        Layers.Result layers = game.refreshCharacteristics();
        GameObject printed =
                GameObject.of(face.id(), face.card(), Zone.STACK, face.basis().withController(player));
        GameObject spell = unless(
                CHANGED_BY_ANNOUNCING | CHANGED_BY_CASTING | Reads.objectsIn(card.zone()) | Reads.objectsIn(Zone.STACK),
                () -> Layers.lookAhead(printed, game, game.glossary(), layers.effects()));
        return spell == null || layers.heeds(card) || layers.heeds(spell) || (layers.tables() & STACK_AND_PAST) != 0
                ? null
                : spell;
    }

    /** True only if this ability cannot be paid for. */
    boolean activation(ActivationAttempt attempt) {
        Cost base = attempt.cost();
        if (!bounded(base) || attempt.speed() == Behavior.Speed.SPECIAL_ACTION || attempt.manaAbility()) {
            return false;
        }
        if ((game.refreshCharacteristics().tables() & Reads.of(StackObject.class)) != 0) {
            return false;
        }
        Context context = Context.of(attempt.object(), player, attempt.ability().id());
        TotalCost subject = new TotalCost(player, attempt.object(), attempt.ability(), Casting.NONE, List.of());
        Cost cost = unless(
                CHANGED_BY_ANNOUNCING,
                () -> AlternativeActivation.choice(game, attempt).equals(base) ? total(context, subject, base) : null);
        return cost != null
                && beyondMana(new Purpose(attempt.object(), attempt.ability().id()), cost, 0);
    }

    private static Cost baseOf(GameObject face, Way way) {
        return Objects.requireNonNullElse(
                        way.cost(), Cost.of(face.characteristics().manaCost()))
                .plus(way.additional());
    }

    /** The total cost with nothing optional paid; null if some choice could make it less. */
    private @Nullable Cost leastFor(GameObject spell, Zone from, Way way) {
        CastSpell.Proposed proposed = new CastSpell.Proposed(spell);
        if (!game.consult(AgendaGroup.STACK, List.of(proposed)).values(proposed, Effect.class).stream()
                .allMatch(Effect.NOTHING::equals)) {
            return null;
        }
        Play play = new Play(player, spell, false);
        Casting casting = new Casting(player, from, way.keywords(), 0, Mana.NONE);
        Cost cost = baseOf(spell, way);
        // X is part of the spell's mana value, which a reduction may ask for (202.3e).
        boolean paidMatters = cost.mana().variables() > 0;
        for (AdditionalCost offer :
                game.consult(AgendaGroup.PERMIT, List.of(play)).values(play, AdditionalCost.class)) {
            if (!understood(offer.cost()) || (offer.least() != offer.most() && discounted(offer.cost()))) {
                return null;
            }
            cost = cost.plus(TotalCosts.times(offer.cost(), offer.least()));
            paidMatters |= offer.least() != offer.most() || !discounted(offer.cost());
        }
        TotalCost subject = new TotalCost(player, spell, null, casting, List.of());
        return paidMatters && game.couldMatch(AgendaGroup.COSTS, subject)
                ? null
                : total(Context.of(spell, player, new AbilityId(spell.id(), spell.name(), 0)), subject, cost);
    }

    private @Nullable Cost total(Context context, TotalCost subject, Cost base) {
        Cost total =
                TotalCosts.of(game, context, subject, base.withMana(base.mana().withX(0)));
        return bounded(total) ? total : null;
    }

    /** @param moved what changes as the card goes to the stack */
    private boolean beyondMana(Purpose purpose, Cost cost, long moved) {
        return Boolean.FALSE.equals(
                unless(moved | Reads.USERS_PATTERNS, () -> PayCost.payable(game, player, purpose, cost)));
    }

    /** The result of some work; null if it read any of this. */
    private <T> @Nullable T unless(long changed, Supplier<@Nullable T> work) {
        long outer = game.reads().begin();
        T result;
        long read;
        try {
            result = work.get();
        } finally {
            read = game.reads().end(outer);
        }
        return (read & changed) == 0 ? result : null;
    }

    /** Whether it asks for some mana, and for no less than it shows. */
    private static boolean bounded(Cost cost) {
        return !cost.mana().free() && understood(cost);
    }

    /** Whether nothing in it lets mana be paid in another way. */
    private static boolean understood(Cost cost) {
        for (ManaSymbol symbol : cost.mana().symbols()) {
            if (symbol.phyrexian()) {
                return false;
            }
        }
        for (Effect part : cost.others()) {
            if (part instanceof ComputedCost || (part instanceof CostPart && !(part instanceof CostPart.Discount))) {
                return false;
            }
        }
        return true;
    }

    private static boolean discounted(Cost cost) {
        return !CostPart.in(cost, CostPart.Discount.class).isEmpty();
    }
}
