package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Arithmetic.notBelowZero;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Conditions.possible;
import static io.github.manarete.effect.Conditions.thereIs;
import static io.github.manarete.effect.Conditions.untrue;
import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Flow.either;
import static io.github.manarete.effect.Flow.forAllAtOnce;
import static io.github.manarete.effect.Flow.forEach;
import static io.github.manarete.effect.Flow.gather;
import static io.github.manarete.effect.Flow.ifElse;
import static io.github.manarete.effect.Flow.inFull;
import static io.github.manarete.effect.Flow.mayElse;
import static io.github.manarete.effect.Flow.mayPayElse;
import static io.github.manarete.effect.Flow.onlyIf;
import static io.github.manarete.effect.Past.doneThisTurn;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.text.bind.Amendment;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Forks;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.bind.Variable;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Preference;
import io.github.manarete.internal.cards.text.parse.Worded;
import io.github.manarete.internal.cards.text.terms.References;
import io.github.manarete.internal.game.effects.PastNodes;
import io.github.manarete.internal.game.effects.PermanentNodes;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.model.check.Dataflow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** How clauses make sentences, and sentences make instructions: subjects, "may" and "unless". */
public final class Sentences {

    private static final String WHO = "who did";
    private static final String AND = "(,|and|, and|, then|then|and then)";
    private static final Amount ONE = number(1);

    private Sentences() {}

    public static void define(Grammar g) {
        clauses(g);
        Phrase<Effect> steps = inOrder(qualified(g));
        Phrase<Effect> plain = new Phrase<Effect>().add("#", steps, (d, effect) -> effect);
        g.sentence
                .add("#", plain)
                .add("# , where x is #", plain, g.amount, (d, effect, value) -> {
                    d.quantities().defineX(notBelowZero(value));
                    return effect;
                })
                .add("then [,] #", g.sentence)
                .add("# , #", g.duration, g.sentence.later(), (d, duration, rest) -> d.sentence(duration, rest));
        Conditionals.define(g, steps);
        Loops.define(g);
        g.playerState
                .add("(does|did)", d -> {
                    d.amend(Amendment.WHO_DID);
                    return fits(d.subject().known(), among(noted(WHO)));
                })
                .add("(doesn't|didn't|can't)", d -> {
                    d.amend(Amendment.WHO_DID);
                    return untrue(fits(d.subject().known(), among(noted(WHO))));
                });
        Conditionals.instead(g, plain);
        Phrase<Effect> whole = g.sentence.later().map((d, words) -> {
            d.nextSentence();
            return d.forks().perhapsDependent(next -> d.clause(same -> d.sentence(null, words)));
        });
        Phrase<UnaryOperator<Effect>> rider = new Phrase<UnaryOperator<Effect>>().add("# .", g.rider);
        Phrase<Effect> ridden = new Phrase<Effect>().add("# . #", whole, rider.repeated(), (d, effect, riders) -> {
            Effect result = effect;
            for (UnaryOperator<Effect> change : riders) {
                Effect before = result;
                result = Misreading.ifRejected(() -> change.apply(before));
            }
            return result;
        });
        // What takes the place of an instruction depends on the same "if you do".
        Phrase<Effect> amended = new Phrase<Effect>()
                .add(
                        "if you do , #",
                        ridden.having(words -> String.join(" ", words).matches(".* \\. if .* instead \\."))
                                .later(),
                        (d, words) -> Conditionals.onlyWhen(d, d.forks().done(Forks.Doer.YOU), words))
                .prevails(Preference.CONTINUES_LAST_SENTENCE)
                // What is said of a choice that may not be made depends on the same condition.
                .add(
                        "if # , # . # .",
                        g.condition.later(),
                        g.sentence
                                .having(words -> String.join(" ", words).matches("choose a (color|creature type)"))
                                .later(),
                        whole.having(words -> words.contains("chosen")).later(),
                        (d, test, choice, use) -> {
                            d.nextSentence();
                            return d.clause(same -> Conditionals.onlyWhen(
                                    d,
                                    d.forks().condition(test),
                                    again -> Script.sequence(List.of(d.clause(choice), use.in(d)))));
                        })
                .prevails(Preference.CONTINUES_LAST_SENTENCE)
                .add("#", ridden);
        Delays.wholeRest(g);
        g.instructions
                .add("#", amended)
                .add("# #", amended, g.instructions, (d, first, rest) -> Script.sequence(List.of(first, rest)))
                .yields(Preference.CONTINUES_LAST_SENTENCE);
        g.body.add("#", g.instructions.later(), Discourse::withOwnTargets);
    }

    private static boolean thirdPerson(Word verb) {
        return (verb.text().endsWith("s")
                        && !verb.text().endsWith("ss")
                        && !verb.text().endsWith("us"))
                || verb.text().equals("doesn't");
    }

    /** Each of a list is an instruction of its own. */
    private static Phrase<Effect> inOrder(Phrase<Effect> one) {
        Phrase<Effect> list = new Phrase<>();
        return list.add("#", one)
                .add("# " + AND + " #", one, list, (d, first, rest) -> Script.sequence(List.of(first, rest)))
                .yields(Preference.CLAUSE_GOES_ON);
    }

    private static Phrase<Effect> step(Phrase<Effect> action) {
        return action.later().map((d, words) -> {
            Effect asked = d.outlastable(words);
            Effect effect = d.amended(Amendment.IN_FULL) ? inFull(asked) : asked;
            return d.forks()
                    .attempt(
                            d.amended(Amendment.WHO_DID)
                                    ? Effect.of(onlyIf(possible(effect), gather(WHO, d.actor())), effect)
                                    : effect);
        });
    }

    private static void clauses(Grammar g) {
        Phrase<Effect> order = step(g.action.beginning(word -> !thirdPerson(word)));
        Phrase<Effect> orders = inOrder(order);
        Phrase<Effect> either = new Phrase<Effect>()
                .add(
                        "#",
                        step(g.action).worded().joinedBy("or"),
                        (d, all) -> either(
                                d.actor(),
                                all.stream().map(Worded::text).toList(),
                                all.stream().map(Worded::value).toList()));
        Phrase<Effect> choices = new Phrase<Effect>().add("#", orders).add("#", either);
        Phrase<Effect> optional = new Phrase<Effect>()
                .add("#", g.option)
                .prevails(Preference.SET_PHRASE)
                .add("[choose to] #", choices.having(Sentences::leavesTheRest).later(), (d, words) -> {
                    Selector who = d.actor();
                    Forks.Option option = d.forks().option(same -> d.clause(words));
                    Forks.Marks given = option.marks();
                    Effect effect =
                            given.taken().equals(Effect.NOTHING) ? evenIfUntapped(option.effect()) : option.effect();
                    Forks.Marks marks = d.amended(Amendment.WHO_DID)
                            ? new Forks.Marks(Effect.of(given.taken(), gather(WHO, who)), given.passed())
                            : given;
                    return d.amended(Amendment.ONCE_EACH_TURN)
                            ? ifElse(
                                    doneThisTurn(),
                                    marks.passed(),
                                    mayElse(
                                            who,
                                            Script.sequence(List.of(new PastNodes.Doing(effect), marks.taken())),
                                            marks.passed()))
                            : mayElse(who, Script.sequence(List.of(effect, marks.taken())), marks.passed());
                });
        Phrase<Effect> may = new Phrase<Effect>().add("may #", optional.later(), Discourse::outlastable);
        Phrase<Effect> theirs = inOrder(new Phrase<Effect>()
                .add("#", step(g.action.beginning(Sentences::thirdPerson)))
                .add("#", may));
        Phrase<Effect> yours =
                new Phrase<Effect>().add("#", orders).add("#", may).add("#", either);
        Phrase<Effect> predicates = inOrder(g.objectAction.later().map(Discourse::clause));
        g.clause
                .add("#", order.later(), Discourse::doneByYou)
                .add("#", either.later(), Discourse::doneByYou)
                .add("# #", g.players.having(Sentences::baseForm), yours.later(), Discourse::doneBy)
                .add("# [also] #", g.players.having(words -> !baseForm(words)), theirs.later(), Discourse::doneBy)
                .add("# #", g.players, either.later(), Discourse::doneBy)
                .add(
                        "any # may #",
                        new Phrase<Selector>().is("player", players()).is("opponent", opponents()),
                        choices.later(),
                        Sentences::anyoneMay)
                .add(
                        "# each #",
                        g.things.mentioning("they", "and", "players", "opponents"),
                        yours.later(),
                        (d, who, words) -> {
                            Misreading.unless(!who.mayBeObject(), "they are objects");
                            return d.doneBy(d.each(who), words);
                        });
        statements(g, predicates);
        // "Have" turns a clause into something that a player does, with its verb in the base form.
        g.action
                .add(
                        "(have|has) # #",
                        g.players,
                        orders.later(),
                        (d, who, words) -> d.doneBy(
                                who.role() == Mention.Role.YOU
                                        ? d.remembered(Topic.PAYEE).orElse(who)
                                        : who,
                                words))
                .add("(have|has) # #", subjects(g), predicates.later(), Discourse::about);
    }

    /**
     * Every player is asked, and those who agree act at once (101.4). But what is the same deed whoever chooses it can
     * be done only once, so then they are asked until one agrees.
     */
    private static Effect anyoneMay(Discourse d, Selector players, Meaning<Effect> words) {
        Variable.Things kept = d.variables().things();
        Variable.Quantity done = d.variables().quantity();
        Mention one = d.mentions().add(Mention.player(kept.value(), Mention.Role.OTHER, false));
        Forks.Option option = d.doneBy(one, same -> d.forks().option(again -> d.clause(words)));
        Effect effect = option.effect();
        Forks.Marks marks = option.marks();
        if (Dataflow.read(effect).contains(kept.name())) {
            Variable.Things agreed = d.variables().things();
            return Effect.of(
                    forAllAtOnce(
                            kept.name(),
                            players,
                            mayElse(
                                    kept.value(),
                                    Effect.of(effect, gather(agreed.name(), kept.value())),
                                    Effect.NOTHING)),
                    ifElse(thereIs(agreed.value()), marks.taken(), marks.passed()));
        }
        Effect offer = mayElse(kept.value(), Effect.of(effect, done.set(ONE), marks.taken()), marks.passed());
        return forEach(players, onlyIf(untrue(atLeast(done.value(), ONE)), kept.set(each()), offer));
    }

    /** The rest of the cards are put away whether or not any is picked from among them. */
    private static boolean leavesTheRest(List<String> option) {
        return !option.contains("among")
                || Collections.indexOfSubList(option, List.of("then", "put", "the", "rest")) < 0;
    }

    /** Where untapping is no cost and only a part of the option, the other parts are on offer without it (609.3). */
    private static Effect evenIfUntapped(Effect option) {
        List<Effect> parts = new ArrayList<>(Instruction.flatten(option));
        if (parts.size() < 2 || !(parts.get(0) instanceof PermanentNodes.SetTapped first) || first.tapped()) {
            return option;
        }
        parts.set(0, onlyIf(thereIs(first.permanents()), first));
        return Script.sequence(parts);
    }

    /** Clauses whose subject is an object. */
    private static void statements(Grammar g, Phrase<Effect> predicates) {
        Predicate<List<String>> it = List.of("it")::equals;
        Predicate<List<String>> changing = words -> words.get(0).equals("gets");
        Predicate<List<String>> dealing = words -> words.get(0).equals("deals");
        g.clause
                .add("# [each|also] #", subjects(g).having(it.negate()), predicates.later(), Discourse::about)
                .add(
                        "# [also] #",
                        References.suiting(subjects(g), References::survives).having(it),
                        predicates.having(dealing.or(changing).negate()).later(),
                        Discourse::about)
                .add(
                        "# [also] #",
                        References.activeIt(),
                        predicates.having(changing).later(),
                        Discourse::about)
                .add(
                        "# [also] #",
                        References.dealingIt(),
                        predicates.having(dealing).later(),
                        (d, subject, words) -> d.about(DamagePhrases.dealer(d, subject), words));
    }

    private static Phrase<Mention> subjects(Grammar g) {
        return new Phrase<Mention>().add("#", g.definite).add("#", g.objects.mentioning("and"));
    }

    private static boolean baseForm(List<String> subject) {
        return List.of("you", "they", "players", "opponents").contains(subject.get(subject.size() - 1))
                && !subject.contains("each");
    }

    /** A condition, price or time that trails does not reach back past a "then" (608.2c). */
    static boolean oneStep(List<String> words) {
        return !words.contains("then");
    }

    /** A clause with what may follow it: a condition, a price or a time. */
    private static Phrase<Effect> qualified(Grammar g) {
        Phrase<Effect> clause = g.clause.later().map(Discourse::outlastable);
        Phrase<Function<Effect, Effect>> unless = new Phrase<Function<Effect, Effect>>()
                .add(
                        "# # #",
                        g.players,
                        CostPhrases.paying(g).later().worded(),
                        g.times,
                        (d, who, price, times) -> unlessPaid(d, who, priceFor(d, who, price), times))
                .add("any player #", CostPhrases.paying(g).later(), (d, words) -> {
                    Mention anyone = Mention.player(players(), Mention.Role.GROUP, false);
                    return unlessPaid(d, anyone, d.paidBy(anyone, words), ONE);
                })
                .add("#", g.condition, (d, condition) -> effect -> d.forks().onlyIf(untrue(condition), effect));
        return new Phrase<Effect>()
                .add("#", clause)
                .add(
                        "# unless #",
                        g.clause.having(Sentences::oneStep).later(),
                        unless.later(),
                        (d, words, price) -> d.outlastable(same -> {
                            int mark = d.mentions().now();
                            Effect effect = d.forks().conditionally(words);
                            d.mentions().nextClause();
                            d.quantities().thatMuchIsAsStated();
                            return d.mentions()
                                    .beforeMoves(mark, () -> price.in(d))
                                    .apply(effect);
                        }))
                .add(
                        "# at #",
                        clause.having(Sentences::oneStep).later(),
                        Delays.nextMoment(g).later(),
                        (d, words, when) -> Delays.once(d, when, words))
                .add(
                        "# at # if #",
                        clause.having(Sentences::oneStep).later(),
                        Delays.nextMoment(g).later(),
                        g.condition.later(),
                        (d, words, when, test) -> Delays.once(d, when, same -> {
                            Effect effect = d.forks().conditionally(words);
                            d.mentions().nextClause();
                            return onlyIf(test.in(d), effect);
                        }));
    }

    /** The effects of a cost say "you" of its payer, so the "you" of "has you draw a card" is noted beforehand. */
    private static Cost priceFor(Discourse d, Mention payer, Worded<Meaning<Cost>> price) {
        if (payer.role() != Mention.Role.YOU && price.words().contains("you")) {
            Variable.Things kept = d.variables().things();
            d.script().prepare(kept.set(you()));
            d.remember(Topic.PAYEE, Mention.player(kept.value(), Mention.Role.OTHER, false));
        }
        Cost cost = d.paidBy(payer, price.value());
        d.forget(Topic.PAYEE);
        return cost;
    }

    private static Function<Effect, Effect> unlessPaid(Discourse d, Mention who, Cost price, Amount times) {
        Misreading.unless(!who.plural(), "each could pay for themselves");
        Forks.Marks marks = d.forks().option(who);
        return effect ->
                mayPayElse(who.known(), price, times, marks.taken(), Script.sequence(List.of(effect, marks.passed())));
    }
}
