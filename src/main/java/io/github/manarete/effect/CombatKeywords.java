package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.combat.Defenses;

/** Keywords that stand for abilities about combat (702). */
public final class CombatKeywords {
    private static final Selector SELF = Selectors.self();

    private CombatKeywords() {}

    private static AbilityDefinition triggered(String keyword, EventPattern events, Effect... effects) {
        return Abilities.triggered(keyword, events, effects).withKeyword(keyword);
    }

    private static Effect pump(Selector creatures, Amount power, Amount toughness) {
        return Lasting.untilEndOfTurn(creatures, Modifications.gets(power, toughness));
    }

    /** Rule 702.64. */
    public static AbilityDefinition absorb(Amount amount) {
        return Abilities.replacement(
                        "absorb",
                        CombatEvents.damage(CombatEvents.Sort.ANY, CombatEvents.anything(), SELF),
                        DamageEffects.preventSome(amount))
                .withKeyword("absorb");
    }

    /** Rule 702.130. */
    public static AbilityDefinition afflict(Amount amount) {
        return triggered(
                "afflict", CombatEvents.becomesBlocked(SELF), LifeEffects.loseLife(Combat.defendingPlayer(), amount));
    }

    /** Rule 702.86. */
    public static AbilityDefinition annihilator(Amount count) {
        Selector defender = Combat.defendingPlayer();
        return triggered(
                "annihilator",
                CombatEvents.attacks(SELF),
                ZoneEffects.sacrifice(
                        defender,
                        Selectors.chosenBy(defender, count, count, Selectors.all(Filters.controlledBy(defender)))));
    }

    /** Rule 702.91. */
    public static AbilityDefinition battleCry() {
        return Keywords.triggering("battle cry");
    }

    /** Rule 702.45, as an ability for each of its two events. */
    public static AbilityDefinition[] bushido(Amount amount) {
        return new AbilityDefinition[] {
            triggered("bushido", CombatEvents.blocks(SELF), pump(SELF, amount, amount)),
            triggered("bushido", CombatEvents.becomesBlocked(SELF), pump(SELF, amount, amount))
        };
    }

    /** Rule 702.147. */
    public static AbilityDefinition[] decayed() {
        return new AbilityDefinition[] {Abilities.keyword("decayed")};
    }

    /** Rule 702.105. */
    public static AbilityDefinition dethrone() {
        return Keywords.triggering("dethrone");
    }

    /** Rule 702.154. */
    public static AbilityDefinition enlist() {
        return Abilities.keyword("enlist");
    }

    /** Rule 702.83. */
    public static AbilityDefinition exalted() {
        return Keywords.triggering("exalted");
    }

    /** Rule 702.25. */
    public static AbilityDefinition flanking() {
        return Keywords.triggering("flanking");
    }

    /** Rule 702.68. */
    public static AbilityDefinition frenzy(Amount amount) {
        return triggered("frenzy", CombatEvents.isntBlocked(SELF), pump(SELF, amount, Amounts.number(0)));
    }

    /** Rule 702.115. */
    public static AbilityDefinition ingest() {
        return Keywords.triggering("ingest");
    }

    /** Rule 702.121. */
    public static AbilityDefinition melee() {
        return Keywords.triggering("melee");
    }

    /** Rule 702.134. */
    public static AbilityDefinition mentor() {
        return Keywords.triggering("mentor");
    }

    /** Rule 702.181. */
    public static AbilityDefinition mobilize(Amount count) {
        return triggered(
                "mobilize",
                CombatEvents.attacks(SELF),
                Tokens.create(
                        Selectors.you(),
                        count,
                        Tokens.token("1/1 red Warrior creature"),
                        Entering.tapped(),
                        Combat.entersAttacking()),
                Lasting.delayed(
                        "Sacrifice the Warriors",
                        Events.beginningOf(Step.END, Selectors.players()),
                        ZoneEffects.sacrifice(Selectors.those())));
    }

    /** Rule 702.49; for commander ninjutsu, add the command zone with {@link AbilityDefinition#in}. */
    public static AbilityDefinition ninjutsu(Cost cost) {
        Selector returned = Selectors.noted("returned");
        Effect returning = Effect.of(
                Flow.note("returned", Selectors.chosen(1, Selectors.all(Combat.unblocked(), Filters.youControl()))),
                ZoneEffects.returnToHand(returned));
        return Abilities.activated(
                        "Ninjutsu " + cost.mana(),
                        cost.plus(Costs.cost(returning)),
                        ZoneEffects.putOntoBattlefield(
                                SELF, Entering.tapped(), Combat.entersAttacking(Combat.attackedBy(returned))))
                .withKeyword("ninjutsu")
                .in(Zone.HAND);
    }

    /** Rule 702.70. */
    public static AbilityDefinition poisonous(Amount count) {
        return triggered(
                "poisonous",
                CombatEvents.combatDamageToAPlayer(SELF),
                PermanentEffects.putCounters(Selectors.thatPlayer(), "poison", count));
    }

    /** Rule 702.39. */
    public static AbilityDefinition provoke() {
        return Keywords.triggering("provoke");
    }

    /** Rule 702.23. */
    public static AbilityDefinition rampage(Amount amount) {
        Amount blockers = Amounts.numberOf(Selectors.all(Combat.blocking(SELF)));
        Amount bonus = Arithmetic.product(amount, Arithmetic.sum(blockers, Amounts.number(-1)));
        return triggered(
                "rampage",
                CombatEvents.becomesBlocked(SELF),
                Flow.onlyIf(Conditions.atLeast(blockers, Amounts.number(2)), pump(SELF, bonus, bonus)));
    }

    /** Rule 702.164. */
    public static AbilityDefinition toxic(int value) {
        return AbilityDefinition.of("toxic " + value, new Defenses.Toxic(value)).withKeyword("toxic");
    }

    /** Rule 702.149. */
    public static AbilityDefinition training() {
        return Keywords.triggering("training");
    }

    /** Rule 702.112a. */
    public static AbilityDefinition renown(int count) {
        Selector self = Selectors.self();
        return Abilities.conditional(
                Conditions.fits(self, Filters.non(Designating.designated(Designating.RENOWNED))),
                TriggeredKeywords.when(
                        "Renown",
                        CombatEvents.combatDamageToAPlayer(self),
                        PermanentEffects.putCounters(self, "+1/+1", count),
                        Designating.designate(self, Designating.RENOWNED)));
    }

    /** Rule 702.189a. */
    public static AbilityDefinition firebending(Amount count) {
        return TriggeredKeywords.when(
                "Firebending",
                CombatEvents.attacks(Selectors.self()),
                ManaEffects.lasting(ManaEffects.addMana(Selectors.you(), count, "R"), Duration.Until.END_OF_COMBAT));
    }
}
