package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Copies.populate;
import static io.github.manarete.effect.Costs.behold;
import static io.github.manarete.effect.CounterEffects.proliferate;
import static io.github.manarete.effect.Designating.designate;
import static io.github.manarete.effect.Designating.designated;
import static io.github.manarete.effect.Designating.designation;
import static io.github.manarete.effect.Designating.ringBearer;
import static io.github.manarete.effect.ExileKeywords.airbend;
import static io.github.manarete.effect.ExileKeywords.becomePlotted;
import static io.github.manarete.effect.Faces.cloak;
import static io.github.manarete.effect.Faces.manifest;
import static io.github.manarete.effect.Faces.manifestDread;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.land;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.Flow.repeat;
import static io.github.manarete.effect.KeywordActions.amass;
import static io.github.manarete.effect.KeywordActions.clash;
import static io.github.manarete.effect.KeywordActions.connive;
import static io.github.manarete.effect.KeywordActions.detain;
import static io.github.manarete.effect.KeywordActions.earthbend;
import static io.github.manarete.effect.KeywordActions.endure;
import static io.github.manarete.effect.KeywordActions.explore;
import static io.github.manarete.effect.KeywordActions.forage;
import static io.github.manarete.effect.KeywordActions.investigate;
import static io.github.manarete.effect.KeywordActions.learn;
import static io.github.manarete.effect.KeywordActions.recruit;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.PermanentEffects.theRingTemptsYou;
import static io.github.manarete.effect.Qualities.partySize;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.Designating;
import io.github.manarete.effect.ExileKeywords;
import io.github.manarete.effect.KeywordActions;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keyword actions (701) that have no family of their own. */
public final class KeywordActionPhrases {
    private static final Amount ONE = number(1);

    private KeywordActionPhrases() {}

    public static void define(Grammar g) {
        Phrase<Effect> plain = new Phrase<Effect>()
                .is("investigate*", investigate())
                .is("learn*", learn())
                .is("forage*", forage())
                .is("recruit*", recruit())
                .add("clash with an opponent", d -> {
                    d.forget(Topic.CLASH);
                    return clash();
                })
                .add("populate*", d -> TokenPhrases.created(d, false, populate()))
                .add("manifest* dread", d -> {
                    d.mentions()
                            .add(Mention.of(
                                    noted("manifested"),
                                    Mention.Role.OTHER,
                                    false,
                                    Set.of(Noun.CREATURE, Sort.PERMANENT)));
                    return manifestDread();
                })
                .is("proliferate", proliferate());
        Phrase<Amount> times = new Phrase<Amount>()
                .is("twice", number(2))
                .add("# times", g.count)
                .add("[once] #", g.times);
        Phrase<Function<Amount, Effect>> counted = new Phrase<Function<Amount, Effect>>()
                .is("bolster*", KeywordActions::bolster)
                .is("blight*", KeywordActions::blight)
                .is("adapt", KeywordActions::adapt)
                .is("monstrosity", KeywordActions::monstrosity)
                .is("incubate*", KeywordActions::incubate)
                .is("collect evidence", KeywordActions::collectEvidence)
                .is("discover*", ExileKeywords::discover);
        g.action
                .add(
                        "# #",
                        plain,
                        times,
                        (d, action, count) -> d.byActor(count.equals(ONE) ? action : repeat(count, action)))
                .add("# #", counted, g.count, (d, action, count) -> d.byActor(action.apply(count)))
                .add("amass* # #", TypeWord.phrase(), g.count, (d, type, count) -> {
                    d.remember(
                            Topic.AMASSED,
                            d.mentions()
                                    .add(Mention.of(
                                            noted(KeywordActions.SUBJECT),
                                            Mention.Role.OTHER,
                                            false,
                                            Set.of(new Noun.OfSubtype("Army"), Noun.CREATURE))));
                    return d.byActor(amass(type.singular(), count));
                })
                .add(
                        "support #",
                        g.count,
                        (d, count) -> putCounters(
                                d.script().target(number(0), count, all(creature(), another()), null), "+1/+1", 1))
                .add("earthbend #", g.count, (d, count) -> {
                    Selector land = d.script().target(ONE, ONE, all(land(), youControl()), null);
                    d.mentions().add(Mention.of(land, Mention.Role.TARGET, false, Set.of(Noun.LAND, Sort.PERMANENT)));
                    return earthbend(land, count);
                })
                .add("airbend #", g.objects, (d, objects) -> airbend(objects.acted()))
                .add("manifest* #", g.objects, (d, cards) -> d.results()
                        .bringing(cards, d.byActor(manifest(cards.acted()))))
                .add("cloak* #", g.objects, (d, cards) -> d.results().bringing(cards, d.byActor(cloak(cards.acted()))))
                .add("behold # #", g.count, g.description, (d, count, kind) -> {
                    Misreading.unless(count instanceof Amount.Fixed, "how many is not fixed");
                    d.mentions().add(Mention.of(noted("beheld"), Mention.Role.OTHER, !count.equals(ONE), kind.nouns()));
                    return behold(((Amount.Fixed) count).number(), kind.filter());
                })
                .add("suspect #", g.objects, (d, creatures) -> designate(creatures.acted(), Designating.SUSPECTED))
                .add("detain #", g.objects, (d, permanents) -> detain(permanents.acted()));
        designations(g);
    }

    private static void designations(Grammar g) {

        g.clause.is("the ring tempts you", theRingTemptsYou());
        g.objectAction
                .add("explore*", d -> explore(d.subject().known()))
                .add(
                        "connive* #",
                        g.count.orElse(ONE),
                        (d, count) -> connive(d.subject().known(), count))
                .add("endure* #", g.count, (d, count) -> endure(d.subject().known(), count))
                .add("become* plotted", d -> becomePlotted(d.subject().acted()));
        g.definite.add("the (amassed army|army you amassed)", d -> {
            d.recall(Topic.AMASSED);
            return Mention.of(noted(KeywordActions.SUBJECT), Mention.Role.OTHER, false, Set.of(Noun.CREATURE));
        });
        Stream.of(Designating.MONSTROUS, Designating.SADDLED, Designating.SUSPECTED, Designating.RENOWNED)
                .forEach(name -> g.adjective.is(name, designated(name)));
        g.adjective.is("your ring-bearer", ringBearer());
        g.playerState
                .add(
                        "(has|have) the city 's blessing",
                        d -> fits(d.subject().known(), designated(Designating.CITYS_BLESSING)))
                .add("(has|have) a full party", d -> atLeast(partySize(), number(4)));
        g.amount.is("your speed", designation(you(), Designating.SPEED));
    }
}
