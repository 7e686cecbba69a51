package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.SpendingRestriction;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.game.cost.EmptyPool;
import io.github.manarete.internal.game.cost.ProduceMana;
import io.github.manarete.internal.game.cost.SpentOnEither;
import io.github.manarete.internal.game.effects.ManaNodes;
import io.github.manarete.internal.game.effects.PaymentNodes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Effects that add mana. */
public final class ManaEffects {
    /** Types of mana to choose from. Make these with the methods of this class. */
    public interface Types {
        /** In WUBRG order. */
        List<ManaType> in(Scope scope);
    }

    /** Shows a node as types. */
    record NodeTypes(ManaNodes.ManaTypes node) implements Types {
        @Override
        public List<ManaType> in(Scope scope) {
            return node.in(scope);
        }
    }

    private ManaEffects() {}

    /** An effect made by {@link #addMana(Types)}, with so many mana in place of one. */
    public static Effect timesAsMuch(Effect adding, int amount) {
        if (adding instanceof ProduceMana produce && produce.options() instanceof ManaNodes.OneOf one) {
            return new ProduceMana(
                    produce.who(), new ManaNodes.OneOf(one.types(), Amounts.number(amount)), produce.terms());
        }
        throw new IllegalArgumentException("no type of mana was mentioned");
    }

    /** The types that are among the first or the second: "{G} or one mana of the chosen color". */
    public static Types eitherType(Types first, Types second) {
        return new NodeTypes(new ManaNodes.EitherType(node(first), node(second)));
    }

    /** The colors in your commanders' color identity; none without a commander (903.4f). */
    public static Types commandersColors() {
        return new NodeTypes(new ManaNodes.Identity());
    }

    /** You add this mana, such as {@code "GG"}, or your choice of these. */
    public static Effect addMana(String... options) {
        return addMana(Selectors.you(), Amounts.number(1), options);
    }

    /** Each of these players adds this mana, or their choice of these, so many times over. */
    public static Effect addMana(Selector players, Amount times, String... options) {
        List<Mana> sorted = Arrays.stream(options)
                .map(Mana::of)
                .sorted(Comparator.comparing(mana -> mana.types().get(0)))
                .toList();
        return new ProduceMana(players, new ManaNodes.Listed(sorted, times), null);
    }

    /** You add one mana of your choice of these types. */
    public static Effect addMana(Types types) {
        return addMana(Selectors.you(), Amounts.number(1), types);
    }

    /** Each of these players adds so much mana of any one of these types. */
    public static Effect addMana(Selector players, Amount amount, Types types) {
        return new ProduceMana(players, new ManaNodes.OneOf(node(types), amount), null);
    }

    /** Each of these players adds so much mana in any combination of these types. */
    public static Effect addManaInAnyCombination(Selector players, Amount amount, Types types) {
        return new ProduceMana(players, new ManaNodes.Mixed(node(types), amount), null);
    }

    /**
     * Mana that may be spent only on some things (106.6). A cost that belongs to no spell or ability is tested against
     * {@code abilities} as {@link GameObject#NONE}.
     *
     * @param adding an effect made by one of the {@code addMana} methods
     * @param spells the spells that it may pay for
     * @param abilities the sources whose abilities it may pay for
     */
    public static Effect spendOnlyOn(Effect adding, Filter spells, Filter abilities) {
        return withTerms(
                adding,
                old -> new SpendingRestriction(
                        spells, abilities, old.source(), old.whenSpent(), old.stays(), old.notForGeneric()));
    }

    /** Mana that does something when it is spent on a spell, which the effect knows as "that object" (106.6). */
    public static Effect whenSpentOnASpell(Effect adding, Effect effect) {
        return withTerms(
                adding,
                old -> new SpendingRestriction(
                        old.spells(), old.abilities(), old.source(), effect, old.stays(), old.notForGeneric()));
    }

    /** The same for a spell or an activated ability other than a mana ability, which is noted under the name. */
    public static Effect whenSpentOnASpellOrAbility(Effect adding, String name, Effect effect) {
        return whenSpentOnASpell(adding, new SpentOnEither(name, effect));
    }

    /** "This mana can't be spent to pay generic mana costs" (106.6). */
    public static Effect notForGenericCosts(Effect adding) {
        return withTerms(
                adding,
                old -> new SpendingRestriction(
                        old.spells(), old.abilities(), old.source(), old.whenSpent(), old.stays(), true));
    }

    /** Mana that is not lost as steps and phases end, until the end of combat or of the turn. */
    public static Effect lasting(Effect adding, Duration.Until until) {
        return withTerms(
                adding,
                old -> new SpendingRestriction(
                        old.spells(), old.abilities(), old.source(), old.whenSpent(), until, old.notForGeneric()));
    }

    /** Each mana that an effect adds gets these terms, also where it is one of several instructions. */
    private static Effect withTerms(Effect adding, UnaryOperator<SpendingRestriction> change) {
        if (adding instanceof ProduceMana produce) {
            SpendingRestriction none =
                    new SpendingRestriction(Filters.allOf(), Filters.allOf(), GameObject.NONE, Effect.NOTHING, null);
            return new ProduceMana(
                    produce.who(), produce.options(), change.apply(Objects.requireNonNullElse(produce.terms(), none)));
        }
        if (adding instanceof Effect.Sequence && adding.addsMana()) {
            return new Effect.Sequence(adding.parts().stream()
                    .map(part -> part.addsMana() ? withTerms(part, change) : part)
                    .toList());
        }
        throw new IllegalArgumentException("only an effect made by addMana can put terms on its mana");
    }

    /** "[Players] don't lose unspent mana of these types, such as {@code "G"}, as steps and phases end". */
    public static AbilityDefinition keepMana(String text, Selector players, String types) {
        return AbilityDefinition.of(
                text, new EmptyPool.Keep(players, Mana.of(types).types(), null));
    }

    /** "Of any color": the five colors, and not colorless (106.1a). */
    public static Types anyColor() {
        return new NodeTypes(ManaNodes.Known.ANY_COLOR);
    }

    /** The types of this mana, such as {@code "RG"}. */
    public static Types manaTypes(String mana) {
        return new NodeTypes(new ManaNodes.Named(Mana.of(mana).types()));
    }

    /** "Of the chosen color", which {@link Flow#chooseColor} noted (607.2d). */
    public static Types theChosenColor() {
        return new NodeTypes(ManaNodes.Known.CHOSEN_COLOR);
    }

    /** The types of the mana whose production triggered the ability. */
    public static Types anyTypeProduced() {
        return new NodeTypes(ManaNodes.Known.PRODUCED);
    }

    /** "Of any type that" one of these permanents "could produce" (106.7). */
    public static Types anyTypeCouldProduce(Selector permanents) {
        return new NodeTypes(new ManaNodes.Producible(permanents, false));
    }

    /** Rule 106.7, without colorless. */
    public static Types anyColorCouldProduce(Selector permanents) {
        return new NodeTypes(new ManaNodes.Producible(permanents, true));
    }

    /** "Of any color among" these objects. */
    public static Types anyColorAmong(Selector objects) {
        return new NodeTypes(new ManaNodes.ColorsOf(objects));
    }

    /** "If [players] would lose unspent mana, that mana becomes" this type "instead". */
    public static AbilityDefinition unspentManaBecomes(Selector players, ManaType type) {
        return AbilityDefinition.of("", new EmptyPool.Keep(players, ManaType.ALL, type));
    }

    /** How much unspent mana of these types these players have (106.4). */
    public static Amount unspentMana(Selector players, List<ManaType> types) {
        return new PaymentNodes.Unspent(players, List.copyOf(types));
    }

    /** How much mana was spent to cast these from sources with this type line, such as {@code — Treasure} (106.3). */
    public static Amount manaSpentFrom(String typeLine, Selector spells) {
        return new PaymentNodes.SpentFromType(spells, TypeLine.of(typeLine));
    }

    /** How much mana that this object produced was spent to cast these. */
    public static Amount ownManaSpentOn(Selector spells) {
        return new PaymentNodes.SpentFromSelf(spells);
    }

    /**
     * For the abilities of {@link #spendOnlyOn}: those with this keyword, or a special action such as {@code unlock}.
     * Turning a creature face up also goes by {@code creature morph} and the like.
     */
    public static Filter payingFor(String keyword) {
        return new PaymentNodes.PayingFor(keyword);
    }

    /** "With a mana ability", activated or triggered (605.1). */
    public static Filter withManaAbility() {
        return new PaymentNodes.WithAbility(true);
    }

    /** "With an activated ability that isn't a mana ability". */
    public static Filter withNonmanaAbility() {
        return new PaymentNodes.WithAbility(false);
    }

    /** "For each color among [these], add one mana of that color." */
    public static Effect addOneOfEachColorAmong(Selector objects) {
        return new ProduceMana(Selectors.you(), new ManaNodes.OneOfEach(new ManaNodes.ColorsOf(objects)), null);
    }

    /** You choose a color, and add as much mana of it as your devotion to it (700.5). */
    public static Effect addManaByDevotion() {
        return new ProduceMana(Selectors.you(), new PaymentNodes.ByDevotion(), null);
    }

    /** You add one mana for each colored symbol in the mana costs of these objects, of one of that symbol's colors. */
    public static Effect addManaOfSymbols(Selector objects) {
        return new ProduceMana(Selectors.you(), new PaymentNodes.OfSymbols(objects), null);
    }

    static ManaNodes.ManaTypes node(Types types) {
        return types instanceof NodeTypes ours ? ours.node() : new ManaNodes.CustomTypes(types::in);
    }
}
