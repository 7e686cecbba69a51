package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Amounts.lifeOf;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.valueOfX;
import static io.github.manarete.effect.Arithmetic.fraction;
import static io.github.manarete.effect.Arithmetic.product;
import static io.github.manarete.effect.Costs.announceX;
import static io.github.manarete.effect.Costs.chooseManaToPay;
import static io.github.manarete.effect.Costs.cost;
import static io.github.manarete.effect.Costs.eitherCost;
import static io.github.manarete.effect.Costs.payGeneric;
import static io.github.manarete.effect.Costs.payLife;
import static io.github.manarete.effect.Costs.payManaCostOf;
import static io.github.manarete.effect.Costs.waterbend;
import static io.github.manarete.effect.Flow.inFull;
import static io.github.manarete.effect.Flow.mayPayElse;
import static io.github.manarete.effect.PermanentEffects.removeCounters;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.CounterEffects;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Forks;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.Variable;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Worded;
import java.util.List;

/** Costs (118). Whatever a player can be told to do, and may be unable to, serves as a part of one. */
public final class CostPhrases {
    private static final List<String> VERBS = List.of(
            "sacrifice",
            "discard",
            "exile",
            "return",
            "tap",
            "untap",
            "remove",
            "put",
            "reveal",
            "mill",
            "unattach",
            "exert",
            "collect",
            "forage",
            "blight",
            "behold",
            "draw",
            "gain",
            "have",
            "has",
            "shuffle",
            "choose",
            "lose");

    private CostPhrases() {}

    public static void define(Grammar g) {
        Phrase<Cost> payment = payment(g);
        g.costPart
                .add("#", g.mana, (d, mana) -> Cost.of(mana))
                .add(DefinedWords.COST, d -> d.face().defined().cost())
                .is("{t}", cost("{T}"))
                .is("{q}", cost("{Q}"))
                .add("pay* #", payment)
                .add("waterbend #", g.mana, (d, mana) -> waterbend(mana.toString()))
                .add(
                        "#",
                        g.action
                                .beginning(verb -> VERBS.stream().anyMatch(verb.text()::startsWith))
                                .later(),
                        CostPhrases::doing);
        Phrase<Cost> parts = new Phrase<>();
        parts.add("#", g.costPart).add("# (,|and|, and) #", g.costPart, parts, (d, first, rest) -> first.plus(rest));
        // In "{3}, {T}, sacrifice an artifact or discard a card", the symbols are paid either way.
        Phrase<Cost> symbols = parts.beginning(word -> word.text().startsWith("{"));
        Phrase<Cost> deed = g.costPart.beginning(word -> !word.text().startsWith("{"));
        g.cost.add("#", parts)
                .add(
                        "# or #",
                        parts.having(words -> !words.get(0).startsWith("{")).worded(),
                        parts.worded(),
                        CostPhrases::either)
                .add("# or #", symbols.worded(), symbols.worded(), CostPhrases::either)
                .add(
                        "# or #",
                        symbols.having(words -> !words.contains(",")).worded(),
                        parts.beginning(word -> !word.text().startsWith("{")).worded(),
                        CostPhrases::either)
                .add(
                        "# , # or #",
                        symbols,
                        deed.worded(),
                        deed.worded(),
                        (d, both, first, second) -> both.plus(either(d, first, second)));
        g.option
                .add(
                        "pay # and #",
                        payment.later(),
                        g.costPart
                                .beginning(word -> VERBS.contains(word.text()))
                                .later(),
                        (d, first, second) -> {
                            Cost price = first.in(d).plus(second.in(d));
                            Misreading.unless(price.mana().variables() == 0, "X would have to be chosen");
                            Forks.Marks marks = d.forks().option();
                            return mayPayElse(d.actor(), price, number(1), marks.taken(), marks.passed());
                        })
                .add("pay # #", payment.later(), g.times, (d, words, times) -> {
                    Cost price = words.in(d);
                    Misreading.unless(price.mana().variables() == 0, "X would have to be chosen");
                    Forks.Marks marks = d.forks().option();
                    return mayPayElse(d.actor(), price, times, marks.taken(), marks.passed());
                })
                .add("pay {x} #", g.mana.orElse(ManaCost.ZERO), (d, more) -> {
                    Effect choice = Effect.NOTHING;
                    // The player chooses X only if the text does not define it (107.3c, 107.3f).
                    if (!d.quantities().definesX()) {
                        Variable.Quantity chosen = d.variables().quantity();
                        d.quantities().chooseX(chosen.value());
                        choice = chooseManaToPay(chosen.name());
                    }
                    Cost price = Cost.of(more.withX(0))
                            .plus(cost(payGeneric(product(
                                    number(more.variables() + 1), d.quantities().valueOfX()))));
                    Forks.Marks marks = d.forks().option();
                    return Script.sequence(
                            List.of(choice, mayPayElse(d.actor(), price, number(1), marks.taken(), marks.passed())));
                });
        g.action.add(
                "pay* #",
                payment.having(words -> words.stream().allMatch(word -> !word.startsWith("{") || word.equals("{e}"))),
                (d, price) -> d.byActor(inFull(Effect.of(price.others().toArray(Effect[]::new)))));
    }

    private static Cost either(Discourse d, Worded<Cost> first, Worded<Cost> second) {
        return cost(eitherCost(first.text(), first.value(), second.text(), second.value()));
    }

    /** So many energy symbols. */
    static Phrase<Amount> energy(Grammar g) {
        Phrase<Integer> symbols = new Phrase<>();
        symbols.is("{e}", 1).add("{e} #", symbols, (d, more) -> more + 1);
        return new Phrase<Amount>()
                .add("#", symbols, (d, count) -> number(count))
                .add("# {e}", g.count)
                .add("an amount of {e} equal to #", g.amount);
    }

    private static Phrase<Cost> payment(Grammar g) {
        Phrase<Cost> one = new Phrase<Cost>()
                .add("#", g.mana, (d, mana) -> Cost.of(mana))
                .add(DefinedWords.COST, d -> d.face().defined().cost())
                .add("#", g.quantityOf("life"), (d, life) -> cost(payLife(life)))
                .is("half your life , rounded up", cost(payLife(fraction(lifeOf(you()), 2, true))))
                .add("#", energy(g), (d, count) -> cost(removeCounters(you(), CounterEffects.ENERGY, count)))
                .add("# mana cost", g.its, (d, object) -> cost(payManaCostOf(object.known())));
        return one.oneOrJoinedBy("and").map((d, all) -> all.stream().reduce(Cost.FREE, Cost::plus));
    }

    /** What a player does so that something does not happen: "pays {2}", "sacrifices a land". */
    static Phrase<Cost> paying(Grammar g) {
        return g.cost.beginning(word -> !word.text().startsWith("{"))
                .map((d, price) -> price.mana().variables() == 0
                        ? price
                        : price.withMana(price.mana().withX(0))
                                .plus(cost(payGeneric(product(
                                        number(price.mana().variables()),
                                        d.quantities().valueOfX())))));
    }

    static Cost doing(Discourse d, Meaning<Effect> words) {
        int targets = d.script().targetCount();
        Effect effect = d.paying(same -> d.doneByYou(again -> d.outlastable(words)));
        Misreading.unless(targets == d.script().targetCount(), "a cost has no targets");
        return cost(effect);
    }

    /** A cost whose X, if it has one, is announced and is the X of the rest of the ability (107.3a). */
    public static Phrase<Cost> announced(Grammar g) {
        return g.cost.later().worded().map((d, words) -> {
            boolean inMana = words.words().contains("{x}");
            boolean elsewhere = words.words().contains("x");
            if (inMana || elsewhere) {
                d.quantities().announceX(valueOfX());
            }
            Cost price = words.value().in(d);
            return elsewhere && !inMana ? price.plus(cost(announceX())) : price;
        });
    }
}
