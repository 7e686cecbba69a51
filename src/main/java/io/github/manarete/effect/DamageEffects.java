package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.combat.Defenses;
import io.github.manarete.internal.game.combat.Intercept;
import io.github.manarete.internal.game.effects.BeingPrevented;
import io.github.manarete.internal.game.effects.DamageNodes;
import io.github.manarete.internal.game.effects.DamageResultNodes;
import io.github.manarete.internal.game.effects.DamageTotalNodes;
import io.github.manarete.internal.game.effects.FightInPairs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fighting, and effects that prevent, redirect or change damage. Their events come from {@link CombatEvents#damage}.
 */
public final class DamageEffects {
    private DamageEffects() {}

    /** Rule 701.14. The two selectors together must mean two creatures. */
    public static Effect fight(Selector first, Selector second) {
        return new DamageNodes.Fight(first, second);
    }

    /** Each of the first "fights a different one of" the second, all at once. Any that are left over don't fight. */
    public static Effect fightInPairs(Selector first, Selector second) {
        return new FightInPairs(first, second);
    }

    /** The source of the damage that triggered the ability, or that it replaces. */
    public static Selector damageSource() {
        return DamageNodes.Party.SOURCE_OF_DAMAGE;
    }

    /** The player who controlled the source of that damage as it was dealt. */
    public static Selector damageSourceController() {
        return new DamageNodes.SourceController();
    }

    /** The permanent or player that is dealt that damage. */
    public static Selector damageRecipient() {
        return DamageNodes.Party.RECIPIENT;
    }

    /** You choose a source that fits (609.7a), which later instructions refer to as {@link #chosenSource}. */
    public static Effect chooseSource(Filter... filters) {
        return new DamageNodes.ChooseSource(Filters.allOf(filters));
    }

    /** The chosen source, or the permanent that it became if it was a spell, for as long as it fits (609.7b). */
    public static Selector chosenSource(Filter... filters) {
        return Selectors.only(DamageNodes.Party.CHOSEN_SOURCE, filters);
    }

    /** In a replacement effect: the damage is prevented. */
    public static Effect preventIt() {
        return new Intercept(null, null, Intercept.Use.NOTHING);
    }

    /** In a replacement effect: so much of the damage is prevented (615.10). */
    public static Effect preventSome(Amount amount) {
        return new Intercept(amount, null, Intercept.Use.NOTHING);
    }

    /** In a replacement effect: the damage is dealt to this instead (614.9). */
    public static Effect redirectTo(Selector recipient) {
        return new Intercept(null, recipient, Intercept.Use.NOTHING);
    }

    /**
     * In a replacement effect: this much damage is dealt, or life gained or lost, in place of {@link
     * Amounts#thatMuch()}.
     */
    public static Effect changeAmountTo(Amount amount) {
        return new DamageNodes.ChangeAmount(amount);
    }

    /** In a prevention effect, after the prevention: the damage prevented this way (615.5). */
    public static Amount amountPrevented() {
        return Amounts.notedNumber(Intercept.PREVENTED);
    }

    /** In a replacement effect: these happen just once for all the events that would happen at the same time. */
    public static Effect onceForAll(Effect... effects) {
        return new DamageNodes.OncePerBatch(Effect.of(effects));
    }

    /** Like {@link #onceForAll}, with {@link #amountPrevented()} as all that the effect prevented at that time. */
    public static Effect onceForAllPrevented(Effect... effects) {
        return new DamageTotalNodes.Tally(Effect.of(effects));
    }

    /** For a trigger: that damage whose recipient "is dealt excess damage" (120.10). */
    public static EventPattern inExcess(EventPattern damage) {
        return Events.provided(damage, new DamageTotalNodes.InExcess());
    }

    /** "Prevent all" such damage; the effects follow each prevention. */
    public static AbilityDefinition preventAll(EventPattern damage, Effect... afterwards) {
        return Abilities.replacement("prevent all such damage", damage, preventIt(), Effect.of(afterwards));
    }

    /**
     * "Prevent the next N damage" this turn to each of the recipients or, with null, to whatever it would be dealt
     * (615.7).
     */
    public static Effect preventNext(
            Amount amount,
            CombatEvents.Sort sort,
            Selector sources,
            @Nullable Selector recipients,
            Effect... afterwards) {
        return new DamageNodes.Shield(
                amount,
                CombatEvents.node(sort),
                sources,
                recipients,
                Effect.of(new Intercept(null, null, Intercept.Use.AMOUNT), Effect.of(afterwards)),
                false);
    }

    /** "Prevent the next N damage that would be dealt to" each of these "this turn", by any source (615.7). */
    public static Effect preventNext(int amount, Selector recipients) {
        return preventNext(Amounts.number(amount), CombatEvents.Sort.ANY, CombatEvents.anything(), recipients);
    }

    /** "The next N damage that would be dealt to [recipients] this turn is dealt to [another] instead". */
    public static Effect redirectNext(
            Amount amount, CombatEvents.Sort sort, Selector sources, Selector recipients, Selector instead) {
        return new DamageNodes.Shield(
                amount,
                CombatEvents.node(sort),
                sources,
                recipients,
                new Intercept(null, instead, Intercept.Use.AMOUNT),
                false);
    }

    /** The same, for so much in all to any of the recipients, as in "to you and/or permanents you control". */
    public static Effect redirectNextInAll(
            Amount amount, CombatEvents.Sort sort, Selector sources, Selector recipients, Selector instead) {
        return new DamageNodes.Shield(
                amount,
                CombatEvents.node(sort),
                sources,
                recipients,
                new Intercept(null, instead, Intercept.Use.AMOUNT),
                true);
    }

    /** "The next time" such damage would be dealt this turn, it is prevented (615.8). */
    public static Effect preventNextTime(EventPattern damage, Effect... afterwards) {
        return Lasting.establish(
                Abilities.replacement(
                        "prevent the damage the next time",
                        damage,
                        new Intercept(null, null, Intercept.Use.INSTANCE),
                        Effect.of(afterwards)),
                Lasting.thisTurn());
    }

    /** "The next time" such damage would be dealt this turn, it is dealt to this instead (614.9). */
    public static Effect redirectNextTime(EventPattern damage, Selector instead) {
        return Lasting.establish(
                Abilities.replacement(
                        "redirect the damage the next time",
                        damage,
                        new Intercept(null, instead, Intercept.Use.INSTANCE)),
                Lasting.thisTurn());
    }

    /** Such "damage can't be prevented" (615.12). */
    public static AbilityDefinition cantBePrevented(EventPattern damage) {
        return AbilityDefinition.of("damage can't be prevented", new Defenses.Unpreventable(damage));
    }

    /** Such events can't happen, as in "players can't gain life" (614.17). */
    public static AbilityDefinition cantHappen(EventPattern events) {
        return AbilityDefinition.of("it can't happen", new Defenses.Impossible(events));
    }

    /** How much of the previous instruction's damage to permanents was excess damage (120.10). */
    public static Amount excessDamage() {
        return new DamageNodes.Excess();
    }

    /** The excess damage that the previous instruction dealt to these permanents alone (120.10). */
    public static Amount excessDamageTo(Selector permanents) {
        return new DamageNodes.ExcessTo(permanents);
    }

    /**
     * Such "damage is dealt as though its source had" wither or infect (120.3b, 120.3d).
     *
     * @throws IllegalArgumentException for any other keyword
     */
    public static AbilityDefinition dealtAsThough(EventPattern damage, String keyword) {
        if (!List.of("wither", "infect").contains(keyword)) {
            throw new IllegalArgumentException(
                    "damage can be dealt as though with wither or infect, not '" + keyword + "'");
        }
        return AbilityDefinition.of(
                "as though its source had " + keyword, new DamageResultNodes.DealtAsThough(damage, keyword));
    }

    /** "Damage isn't removed from this creature during cleanup steps" (514.2). */
    public static AbilityDefinition keepsDamage() {
        return AbilityDefinition.of("damage isn't removed", new DamageResultNodes.KeepsDamage());
    }

    /** In a prevention effect: this happens after the rest of the damage has been dealt (615.5). */
    public static Effect afterTheDamage(Effect effect) {
        return new DamageNodes.Afterwards(effect);
    }

    /**
     * One source deals damage to one permanent, and "excess damage is dealt to" another recipient "instead" (120.4a).
     */
    public static Effect dealDamageWithExcessTo(Selector source, Amount amount, Selector permanent, Selector other) {
        Amount excess = new DamageResultNodes.WouldBeExcess(source, amount, permanent);
        return Flow.together(
                LifeEffects.dealDamage(source, Arithmetic.difference(amount, excess), permanent),
                LifeEffects.dealDamage(source, excess, other));
    }

    /** For a trigger: such damage "is prevented". It triggers once for what one effect prevents at once (615.13). */
    public static EventPattern beingPrevented(EventPattern damage) {
        return new BeingPrevented(damage);
    }
}
