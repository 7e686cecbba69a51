package io.github.manarete.internal.cards.text.abilities;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Conditions;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.parse.DefinedPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.model.state.DefinedTerms.ValuedKeyword;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keywords with a number or a cost, which DRL defines. */
public final class ValuedKeywordPhrases {
    private ValuedKeywordPhrases() {}

    public static void define(Grammar g) {
        Phrase<ValuedKeyword> named = DefinedPhrases.valuedKeyword();
        Phrase<Cost> cost = KeywordPhrases.cost(g);
        g.keyword
                .add("# #", named, g.number, (d, keyword, count) -> meaning(d, keyword, Amounts.number(count), null))
                .add("# #", named, cost, (d, keyword, price) -> meaning(d, keyword, null, price))
                .add(
                        "# # #",
                        named,
                        g.number,
                        cost,
                        (d, keyword, count, price) -> meaning(d, keyword, Amounts.number(count), price));
        g.line.add(
                "# x , where x is # .",
                named,
                g.amount,
                (d, keyword, value) -> meaning(d, keyword, Arithmetic.notBelowZero(value), null));
        g.simpleCondition.add("(this spell 's|its|the|his|her) # cost was paid", named, (d, keyword) -> {
            Misreading.unless(
                    keyword.costed() && isPaidOnCasting(keyword), keyword.id() + " is no cost of casting a spell");
            return d.forks().aboutCost(Conditions.wasPaid(keyword.id()));
        });
    }

    private static List<AbilityDefinition> meaning(
            Discourse d, ValuedKeyword keyword, @Nullable Amount amount, @Nullable Cost cost) {
        Misreading.unless(
                keyword.numbered() == (amount != null) && keyword.costed() == (cost != null),
                "it is written \"" + keyword.form() + '"');
        List<AbilityDefinition> abilities = Misreading.ifRejected(() -> keyword.with(amount, cost));
        // The X of an activated ability is its own, and that of a way to cast it is the spell's (107.3a).
        if (cost != null
                && cost.mana().variables() > 0
                && !abilities.stream()
                        .allMatch(ability -> ability.behavior() instanceof Behavior.Activated activated
                                && activated.speed() != Behavior.Speed.SPECIAL_ACTION)) {
            d.face().provides(Link.X);
        }
        return abilities;
    }

    private static boolean isPaidOnCasting(ValuedKeyword keyword) {
        List<String> names = new ArrayList<>();
        new Rewriter(part -> {
                    if (part instanceof Way way) {
                        names.addAll(way.keywords());
                    } else if (part instanceof AdditionalCost more) {
                        names.add(more.keyword());
                    } else if (part instanceof AbilityDefinition own && KeywordReferences.hasValues(own)) {
                        // Its own definition is being read.
                        names.add(KeywordReferences.withoutValues(own.keyword()));
                    }
                    return part;
                })
                .rewrite(Misreading.ifRejected(keyword::example));
        return names.contains(keyword.id());
    }
}
