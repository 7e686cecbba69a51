package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Copies.copyCard;
import static io.github.manarete.effect.CostChanges.thisCostsLess;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.Lasting.affect;
import static io.github.manarete.effect.Lasting.indefinitely;
import static io.github.manarete.effect.Modifications.grant;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.thatObject;
import static io.github.manarete.effect.Spellcasting.cantBeCountered;
import static io.github.manarete.effect.Spellcasting.firstCastThisTurn;
import static io.github.manarete.effect.Spellcasting.forNextSpell;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Property;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Variable;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import java.util.Set;

/** What holds for the next spell that a player casts (611.2f), and casting copies of cards (707.12). */
public final class NextSpellPhrases {
    private NextSpellPhrases() {}

    public static void define(Grammar g) {
        Phrase<Filter> next = new Phrase<Filter>().add("the next # you cast this turn", g.description, (d, kind) -> {
            Misreading.unless(kind.of(Zone.STACK), "it is no spell");
            return kind.filter();
        });
        g.clause
                .add("# costs # less to cast", next, g.mana, (d, spells, less) -> {
                    Misreading.unless(less.variables() == 0, "X is not defined");
                    return forNextSpell(
                            spells, affect(thatObject(), indefinitely(), grant(thisCostsLess(less, number(1)))));
                })
                .add(
                        "# can't be countered",
                        next,
                        (d, spells) -> forNextSpell(
                                spells,
                                affect(
                                        thatObject(),
                                        indefinitely(),
                                        grant(cantBeCountered(self()).in(Zone.STACK)))))
                .add(
                        "# has #",
                        next,
                        g.granted,
                        (d, spells, abilities) -> forNextSpell(
                                spells,
                                affect(
                                        thatObject(),
                                        indefinitely(),
                                        grant(abilities.toArray(AbilityDefinition[]::new)))));
        g.statement.add(
                "the first # you cast each turn has #",
                g.description,
                g.granted,
                (d, kind, abilities) -> condition -> Property.of(grant(abilities.toArray(AbilityDefinition[]::new)))
                        .whileTrue(
                                kind.and(youControl())
                                        .and(firstCastThisTurn(kind.filter()))
                                        .selector(),
                                condition));
        g.action.add("(copy|copies) #", g.definite, (d, card) -> {
            Misreading.unless(card.is(Sort.CARD) && !card.is(Sort.SPELL), "it is no card");
            Variable.Things kept = d.variables().things();
            d.mentions().add(Mention.of(kept.value(), Mention.Role.OTHER, card.plural(), Set.of(Sort.COPY)));
            return copyCard(kept.name(), card.acted());
        });
        g.definite.add("the (copy|copies)", d -> d.mentions().required(mention -> mention.is(Sort.COPY)));
    }
}
