package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.files.Misuse;
import io.github.manarete.internal.game.cost.ComputedCost;
import io.github.manarete.internal.game.cost.CostPart;
import io.github.manarete.internal.game.cost.PayLife;
import io.github.manarete.internal.game.cost.PaymentTerms;
import io.github.manarete.internal.game.cost.Substitute;
import io.github.manarete.internal.game.cost.TapForPower;
import io.github.manarete.internal.game.effects.KeywordActionNodes;
import io.github.manarete.internal.game.effects.ManaNodes;
import io.github.manarete.internal.game.effects.NoteNodes;
import java.util.List;

/** Costs. Any effect that can be impossible, such as a sacrifice or a discard, serves as a part of one. */
public final class Costs {
    private Costs() {}

    /**
     * A cost of symbols, such as {@code "{2}{G}, {T}"} or none, and of other things to do.
     *
     * @throws IllegalArgumentException if the text holds anything but mana, tap and untap symbols
     */
    public static Cost cost(String symbols, Effect... others) {
        String mana = symbols.replace("{T}", "").replace("{Q}", "").replace(",", "");
        if (!mana.replaceAll("\\{[^{}]*+}", "").isBlank()) {
            throw new Misuse(
                    "'" + symbols + "' is not a cost of symbols; write it like {2}{G}, {T}",
                    "Each symbol has braces. The other parts of a cost are effects: cost(\"{T}\", sacrifice(self()))");
        }
        return new Cost(
                ManaCost.ZERO.plus(ManaCost.of(mana)),
                symbols.contains("{T}"),
                symbols.contains("{Q}"),
                List.of(others));
    }

    /** A cost with no symbols, only things to do: "Sacrifice a creature:". */
    public static Cost cost(Effect... parts) {
        return cost("", parts);
    }

    /** Among the parts of a cost with no X in its mana: another part uses X, so it must be announced. */
    public static Effect announceX() {
        return new CostPart.MentionsX();
    }

    /** "Pay X life", which takes a life total of at least that much (119.4). */
    public static Effect payLife(Amount amount) {
        return new PayLife(amount);
    }

    /** "Pay 2 life", which takes a life total of at least that much (119.4). */
    public static Effect payLife(int amount) {
        return payLife(Amounts.number(amount));
    }

    /** Among the parts of a cost: "X can't be 0", and the like. */
    public static Effect withXAtLeast(int least) {
        return new CostPart.LeastX(least);
    }

    /** So much generic mana, worked out as the cost is announced. */
    public static Effect payGeneric(Amount amount) {
        return new ComputedCost.Generic(amount);
    }

    /** You choose the X of a cost that is paid as an effect resolves (107.3f). It is noted under the name. */
    public static Effect chooseManaToPay(String name) {
        return new ManaNodes.ChooseMana(name);
    }

    /** "Pay its mana cost". */
    public static Effect payManaCostOf(Selector object) {
        return new ComputedCost.ManaCostOf(object);
    }

    /** "[Cost] or [cost]". The player picks one by its label. */
    public static Effect eitherCost(String firstLabel, Cost first, String secondLabel, Cost second) {
        return new ComputedCost.OneOf(List.of(firstLabel, secondLabel), List.of(first, second));
    }

    /** Among the parts of a cost: "this ability costs [mana] less to activate", so many times over. */
    public static Effect discounted(String mana, Amount times) {
        return new CostPart.Discount(ManaCost.of(mana), times);
    }

    /** Among the parts of a cost: "this ability costs [cost] more to activate", so many times over. */
    public static Effect surcharged(Cost more, Amount times) {
        return new CostPart.Surcharge(more, times);
    }

    /** Among the parts of a cost: mana may be spent on it as though it were of any color, or of any type (609.4b). */
    public static Effect withAnyMana(boolean anyType) {
        return new CostPart.AnyMana(anyType);
    }

    /** "Tap any number of [creatures] with total power N or greater". */
    public static Effect tapWithTotalPower(int power, Selector creatures) {
        return new TapForPower(creatures, Amounts.number(power), null);
    }

    /** Rule 701.67: generic mana, for each of which an artifact or creature may be tapped instead. */
    public static Cost waterbend(String mana) {
        ManaCost generic = ManaCost.of(mana);

        return cost(
                mana,
                new Substitute(
                        "waterbend",
                        waterbenders(),
                        false,
                        generic.variables() > 0 ? Amounts.valueOfX() : Amounts.number(generic.generic())),
                waterbent());
    }

    /** Rule 701.4. What was chosen or revealed is noted as {@code beheld}. */
    public static Effect behold(int count, Filter quality) {
        Selector candidates = Selectors.both(
                Selectors.all(quality, Filters.youControl()),
                Selectors.cardsIn(Zone.HAND, quality, Filters.youControl()));
        return Effect.of(
                Flow.note(NoteNodes.BEHELD, Selectors.chosen(count, candidates)),
                Revealing.reveal(Selectors.only(Selectors.noted(NoteNodes.BEHELD), Filters.inZone(Zone.HAND))));
    }

    /** A cost "reduced by" so much generic mana, for one that is paid as an effect resolves. X is 0. */
    public static Cost reducedBy(int generic, Cost cost) {
        return cost(new ComputedCost.Reduced(cost, generic));
    }

    /** Among the parts of a cost: "spend only" mana of these types on it. */
    public static Effect spendingOnly(ManaEffects.Types types) {
        return new PaymentTerms.SpendOnly(new ManaNodes.OneOf(ManaEffects.node(types), Amounts.number(1)), false);
    }

    /** Among the parts of a cost: "you can't spend mana" on it. */
    public static Effect spendingNoMana() {
        return new PaymentTerms.SpendOnly(null, false);
    }

    /** Among the parts of a cost: "spend only mana produced by creatures" on it. */
    public static Effect spendingOnlyCreaturesMana() {
        return new PaymentTerms.SpendOnly(
                new ManaNodes.OneOf(new ManaNodes.Named(ManaType.ALL), Amounts.number(1)), true);
    }

    /** Among the parts of a cost with one {X}: "spend only" mana of this type "on X". */
    public static Effect spendingOnX(ManaType type) {
        return new PaymentTerms.OnX(type);
    }

    /** Among the parts of a cost: mana from snow sources may be spent on it as though it were of any color (609.4b). */
    public static Effect withSnowAsAnyColor() {
        return new PaymentTerms.SnowAsAnyColor();
    }

    /** Among the parts of a cost: "X can't be greater than" this. */
    public static Effect withXAtMost(Amount most) {
        return new PaymentTerms.MostX(most);
    }

    /** Among the parts of a cost: notes a number for the others as the total is locked in, after targets (601.2f). */
    public static Effect lockedIn(String name, Amount amount) {
        return new PaymentTerms.LockedIn(name, amount);
    }

    /** Among the parts of a cost: it costs this colored mana less, and nothing less if it has none. */
    public static Effect discountedInColor(String mana) {
        return new CostPart.Discount(ManaCost.of(mana), Amounts.number(1), true);
    }

    /** For "any number of": you announce a number up to the most, and unless it is 0 pay a cost that reads its note. */
    public static Cost forAnyNumber(String name, Amount most, Cost cost) {
        return cost(new PaymentTerms.AnyNumber(name, most, cost));
    }

    /**
     * Among the parts of a cost: these may pay for its mana, as with the keyword, such as {@code improvise}.
     *
     * @param colored whether each may also pay for mana of its colors, as with convoke
     */
    public static Effect payingWith(String keyword, Selector things, boolean colored) {
        return Substitute.of(keyword, things, colored);
    }

    /** Among the parts of a cost: as with the keyword, these may pay for up to so much generic mana. */
    public static Effect payingWith(String keyword, Selector things, Amount most) {
        return new Substitute(keyword, things, false, most);
    }

    /** Among the parts of a cost: for each mana in it, you may tap one of these rather than pay that mana. */
    public static Effect tappingInstead(Selector permanents) {
        return Substitute.of("tapping", permanents, false);
    }

    /** Waterbending an amount that is worked out as the cost is announced (701.67). */
    public static Cost waterbendAmount(Amount amount) {
        return cost(payGeneric(amount), new Substitute("waterbend", waterbenders(), false, amount), waterbent());
    }

    /** Rule 701.67c. */
    private static Effect waterbent() {
        return new KeywordActionNodes.Announce("waterbend", Selectors.both(), Amounts.number(0));
    }

    private static Selector waterbenders() {
        return Selectors.all(Filters.youControl(), Filters.anyOf(Filters.artifact(), Filters.creature()));
    }
}
