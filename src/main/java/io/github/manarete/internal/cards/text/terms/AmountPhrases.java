package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Amounts.colorsSpentOn;
import static io.github.manarete.effect.Amounts.countersOn;
import static io.github.manarete.effect.Amounts.lifeOf;
import static io.github.manarete.effect.Amounts.manaSpentOn;
import static io.github.manarete.effect.Amounts.manaValueOf;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Amounts.timesPaid;
import static io.github.manarete.effect.Arithmetic.difference;
import static io.github.manarete.effect.Arithmetic.fraction;
import static io.github.manarete.effect.Arithmetic.greatest;
import static io.github.manarete.effect.Arithmetic.least;
import static io.github.manarete.effect.Arithmetic.product;
import static io.github.manarete.effect.Arithmetic.sum;
import static io.github.manarete.effect.Events.dying;
import static io.github.manarete.effect.Events.entering;
import static io.github.manarete.effect.Events.event;
import static io.github.manarete.effect.Events.eventAbout;
import static io.github.manarete.effect.Events.eventBy;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.Past.timesThisTurn;
import static io.github.manarete.effect.Past.totalThisTurn;
import static io.github.manarete.effect.Qualities.devotionTo;
import static io.github.manarete.effect.Qualities.different;
import static io.github.manarete.effect.Qualities.manaSymbols;
import static io.github.manarete.effect.Qualities.partySize;
import static io.github.manarete.effect.Selectors.cardsIn;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.only;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.ManaEffects;
import io.github.manarete.effect.Qualities;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.internal.cards.text.bind.Bound;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Measure;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import java.util.function.Function;

/** Numbers that are counted or measured, and what they are compared with. */
public final class AmountPhrases {
    private static final Amount ONE = number(1);

    private AmountPhrases() {}

    public static void define(Grammar g) {
        counts(g);
        amounts(g);
        tallies(g);
        history(g);
        bounds(g);
    }

    private static void counts(Grammar g) {
        Phrase<Amount> variable = new Phrase<Amount>()
                .add("x", d -> d.quantities().valueOfX())
                .add("that (many|much)", d -> d.quantities().thatMuchAsInstructed());
        g.count
                .is("(a|an)", ONE)
                .add("#", g.number, (d, value) -> number(value))
                .add("#", variable)
                .add("twice #", variable, (d, value) -> product(number(2), value))
                .add("# times #", g.number, variable, (d, factor, value) -> product(number(factor), value))
                .add("# plus #", variable, g.number, (d, value, more) -> sum(value, number(more)));
        g.times.add("for each #", g.each.aside()).is("", ONE);
    }

    private static void amounts(Grammar g) {
        g.measure
                .is("power", Amounts::powerOf)
                .is("toughness", Amounts::toughnessOf)
                .is("(mana value|converted mana cost)", Amounts::manaValueOf);
        Phrase<Selector> group = g.description.map((d, kind) -> kind.selector());
        Phrase<Selector> several =
                new Phrase<Selector>().add("#", group).add("#", g.definite, (d, objects) -> objects.known());
        Phrase<Amount> simple = new Phrase<Amount>()
                .add("#", g.count.beginning(word -> !word.text().equals("a")))
                .add("the [total] number of #", g.each)
                .add("# #", g.its, g.measure, (d, object, measure) -> measure.apply(measured(d, object, measure)))
                .add("the # of #", g.measure, g.definite, (d, measure, object) -> {
                    Misreading.unless(!object.plural(), "it is several numbers");
                    return measure.apply(object.known());
                })
                .add("the total # of #", g.measure, several, (d, measure, objects) -> measure.apply(objects))
                .add(
                        "the (greatest|highest) # among #",
                        g.measure,
                        several,
                        (d, measure, objects) -> greatest(measure.apply(each()), objects))
                .add(
                        "the (least|lowest) # among #",
                        g.measure,
                        several,
                        (d, measure, objects) -> least(measure.apply(each()), objects))
                .add("# life total", g.whose, (d, player) -> lifeOf(player.known()))
                .add("the (highest|greatest) life total among [all] players", d -> greatest(lifeOf(each()), players()))
                .add(
                        "your devotion to #",
                        g.color.oneOrJoinedBy("and"),
                        (d, colors) -> devotionTo(colors.toArray(Color[]::new)))
                .add(
                        "the amount of mana spent to cast #",
                        g.definite,
                        (d, spell) -> manaSpentOn(spell.known(), ManaType.ALL))
                .add("the [total] [amount of] life lost this way", d -> d.quantities()
                        .thisWay(Measure.LIFE_LOST))
                .add("the [amount of] damage dealt this way", d -> d.quantities()
                        .thisWay(Measure.DAMAGE_DEALT))
                .add("that damage", d -> d.quantities().thatDamage())
                .add("(that (number|amount)|the (amount of life you gained|damage dealt))", d -> d.quantities()
                        .thatMuch())
                .add(
                        "the [total] [amount of] life # ['ve] gained this turn",
                        g.players,
                        (d, who) -> totalThisTurn(eventBy(GainLife.class, who.known())))
                .add(
                        "the [total] [amount of] life # [have|has] lost this turn",
                        g.players,
                        (d, who) -> totalThisTurn(eventBy(LoseLife.class, who.known())))
                .is(
                        "the [total] [amount of] life you've lost this turn",
                        totalThisTurn(eventBy(LoseLife.class, you())));
        Phrase<Boolean> rounding =
                new Phrase<Boolean>().is(", rounded up [,]", true).is(", rounded down [,]", false);
        Phrase<Amount> scaled = new Phrase<Amount>()
                .add("#", simple)
                .add("twice #", simple, (d, value) -> product(number(2), value))
                .add("# times #", g.number, simple, (d, factor, value) -> product(number(factor), value))
                .add("half # #", simple, rounding, (d, value, up) -> fraction(value, 2, up));
        g.amount.add(
                "#",
                new Phrase<Amount>()
                        .add("#", scaled)
                        .add("# plus #", scaled, scaled, (d, first, second) -> sum(first, second))
                        .add("# minus #", scaled, scaled, (d, first, second) -> difference(first, second))
                        .aside());
    }

    /** A card that is no creature has no power or toughness of its own to speak of. */
    private static Selector measured(Discourse d, Mention object, Function<Selector, Amount> measure) {
        boolean size = !measure.apply(self()).equals(manaValueOf(self()));
        boolean sizeless = d.face().named()
                && !d.face().is(CardType.CREATURE)
                && !d.face().printed().typeLine().subtypes().contains("Vehicle");
        Misreading.unless(
                !(size && sizeless && object.role() == Mention.Role.SELF), "the card has no power or toughness");
        Misreading.unless(!object.plural(), "it is several numbers");
        // The mana value of what was put onto the battlefield is the card's, even if it came as a copy or not at all.
        return size ? object.known() : d.results().asCard(object).known();
    }

    private static void tallies(Grammar g) {
        Phrase<Selector> group = g.description.map((d, kind) -> kind.selector());
        Phrase<Mention> holder =
                new Phrase<Mention>().add("it", References::its).add("#", g.definite);
        Phrase<Qualities.Quality> quality = new Phrase<Qualities.Quality>()
                .is("color*", Qualities.Quality.COLOR)
                .is("card type*", Qualities.Quality.CARD_TYPE)
                .is("creature type*", Qualities.Quality.CREATURE_TYPE)
                .is("basic land type*", Qualities.Quality.BASIC_LAND_TYPE)
                .is("different power*", Qualities.Quality.POWER)
                .is("[different] mana value*", Qualities.Quality.MANA_VALUE);
        Phrase<Amount> one = new Phrase<Amount>()
                .add("#", group, (d, objects) -> numberOf(objects))
                .add(
                        "# counter* on #",
                        g.counter.orElse(""),
                        holder,
                        (d, kind, objects) -> countersOn(objects.known(), kind))
                .add("# counter* among #", g.counter.orElse(""), group, (d, kind, objects) -> countersOn(objects, kind))
                .add("# counter* # (has|have)", g.counter, g.players, (d, kind, who) -> countersOn(who.known(), kind))
                .add("# among #", quality, group, (d, counted, objects) -> different(counted, objects))
                .add("of # colors", g.its, (d, object) -> different(Qualities.Quality.COLOR, object.known()))
                .add("differently named #", group, (d, objects) -> different(Qualities.Quality.NAME, objects))
                .add(
                        "# mana symbol* in the mana costs of #",
                        g.color,
                        group,
                        (d, color, objects) -> manaSymbols(objects, color))
                .add(
                        "card* in # library",
                        g.whose,
                        (d, owner) -> numberOf(cardsIn(Zone.LIBRARY, ownedBy(owner.known()))))
                .add(
                        "mana from (a|an) # [source] spent to cast #",
                        TypeWord.phrase(),
                        holder,
                        (d, type, spell) ->
                                ManaEffects.manaSpentFrom(type.typeLine().toString(), spell.known()))
                .add("color* of mana spent to cast #", holder, (d, spell) -> colorsSpentOn(spell.known()))
                .add(
                        "of (them|those (cards|creatures))",
                        d -> numberOf(d.mentions().required(Mention::plural).known()))
                .is("creature* in your party", partySize())
                .is("opponent* [you have]", numberOf(opponents()))
                .is("player* [in the game]", numberOf(players()))
                .add("opponent* who #", PlayerPhrases.fitting(g), (d, filter) -> numberOf(only(opponents(), filter)))
                .add("1 life (lost this way)", d -> d.quantities().thisWay(Measure.LIFE_LOST))
                .add("1 (damage dealt to you|life you gained|life you lost)", d -> d.quantities()
                        .thatMuch())
                .add("time* (it|this spell|this creature) was kicked", d -> timesPaid("kicker"));
        g.each.add("#", one).add("# and [for] each #", one, one, (d, first, second) -> sum(first, second));
    }

    private static void history(Grammar g) {
        Phrase<Selector> kind = g.description.map((d, described) -> described.matcher());
        g.each.add("# that died this turn", kind, (d, objects) -> timesThisTurn(dying(objects)))
                .add(
                        "# that died under your control this turn",
                        kind,
                        (d, objects) -> timesThisTurn(dying(only(objects, youControl()))))
                .add(
                        "# that entered [the battlefield] under your control this turn",
                        kind,
                        (d, objects) -> timesThisTurn(entering(only(objects, youControl()))))
                .add(
                        "# (you've|you have|you) cast this turn",
                        kind,
                        (d, spells) -> timesThisTurn(event(Cast.class, you(), spells)))
                .add("# cast this turn", kind, (d, spells) -> timesThisTurn(eventAbout(Cast.class, spells)))
                .add(
                        "# (you've|you) sacrificed this turn",
                        kind,
                        (d, objects) -> timesThisTurn(event(Sacrifice.class, you(), objects)))
                .is("card* (you've|you have|you) drawn this turn", timesThisTurn(eventBy(Draw.class, you())))
                .is(
                        "card* (you've|you have|you) [cycled or] discarded this turn",
                        timesThisTurn(eventBy(Discard.class, you())));
    }

    private static void bounds(Grammar g) {
        Phrase<Amount> plain = g.count.beginning(word -> !word.text().startsWith("a"));
        Phrase<Bound> open = new Phrase<Bound>()
                .add("# or (less|fewer)", plain, (d, limit) -> new Bound(Arithmetic.Comparison.AT_MOST, limit))
                .add("# or (greater|more)", plain, (d, limit) -> Bound.atLeast(limit))
                .add("at least #", plain, (d, limit) -> Bound.atLeast(limit))
                .add("exactly #", plain, (d, limit) -> new Bound(Arithmetic.Comparison.EQUAL, limit));
        Phrase<Arithmetic.Comparison> comparison = new Phrase<Arithmetic.Comparison>()
                .is("(less|fewer) than", Arithmetic.Comparison.LESS)
                .is("(less than or equal to|equal to or less than)", Arithmetic.Comparison.AT_MOST)
                .is("equal to", Arithmetic.Comparison.EQUAL)
                .is("(greater than or equal to|equal to or greater than)", Arithmetic.Comparison.AT_LEAST)
                .is("(greater|more) than", Arithmetic.Comparison.GREATER);
        g.bound
                .add("#", open)
                .add("# #", comparison, g.amount, (d, is, limit) -> new Bound(is, limit))
                .add("#", plain, (d, limit) -> new Bound(Arithmetic.Comparison.EQUAL, limit));
        g.quantifier
                .add("#", open)
                .add("# #", comparison, plain, (d, is, limit) -> new Bound(is, limit))
                .is("(a|an|any)", Bound.atLeast(ONE))
                .is("no", new Bound(Arithmetic.Comparison.EQUAL, number(0)))
                .add("#", plain, (d, limit) -> Bound.atLeast(limit));
    }
}
