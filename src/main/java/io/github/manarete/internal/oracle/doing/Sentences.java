package io.github.manarete.internal.oracle.doing;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Arithmetic.notBelowZero;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Conditions.possible;
import static io.github.manarete.effect.Conditions.thereIs;
import static io.github.manarete.effect.Conditions.untrue;
import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Flow.either;
import static io.github.manarete.effect.Flow.forEach;
import static io.github.manarete.effect.Flow.gather;
import static io.github.manarete.effect.Flow.ifElse;
import static io.github.manarete.effect.Flow.mayElse;
import static io.github.manarete.effect.Flow.mayPayElse;
import static io.github.manarete.effect.Flow.onlyIf;
import static io.github.manarete.effect.Flow.repeat;
import static io.github.manarete.effect.Flow.together;
import static io.github.manarete.effect.Past.doneThisTurn;
import static io.github.manarete.effect.Past.markDone;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.playerSeated;
import static io.github.manarete.effect.Selectors.players;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.engine.Scalable;
import io.github.manarete.internal.oracle.grammar.Amendment;
import io.github.manarete.internal.oracle.grammar.Discourse;
import io.github.manarete.internal.oracle.grammar.Forks;
import io.github.manarete.internal.oracle.grammar.Grammar;
import io.github.manarete.internal.oracle.grammar.Meaning;
import io.github.manarete.internal.oracle.grammar.Mention;
import io.github.manarete.internal.oracle.grammar.Misreading;
import io.github.manarete.internal.oracle.grammar.Phrase;
import io.github.manarete.internal.oracle.grammar.Script;
import io.github.manarete.internal.oracle.grammar.Topic;
import io.github.manarete.internal.oracle.grammar.Variable;
import io.github.manarete.internal.oracle.grammar.Word;
import io.github.manarete.internal.oracle.grammar.Worded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** How clauses make sentences, and sentences make instructions: subjects, "may", "if", "unless" and "instead". */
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
        conditionals(g, steps);
        g.playerState
                .add("(does|did)", d -> {
                    d.amend(Amendment.WHO_DID);
                    return fits(d.subject().known(), among(noted(WHO)));
                })
                .add("(doesn't|didn't|can't)", d -> {
                    d.amend(Amendment.WHO_DID);
                    return untrue(fits(d.subject().known(), among(noted(WHO))));
                });
        instead(g, plain);
        Phrase<Effect> whole = g.sentence.later().map((d, words) -> {
            d.nextSentence();
            return d.clause(same -> d.sentence(null, words));
        });
        Phrase<UnaryOperator<Effect>> rider = new Phrase<UnaryOperator<Effect>>().add("# .", g.rider);
        Phrase<Effect> ridden = new Phrase<Effect>().add("# . #", whole, rider.repeated(), (d, effect, riders) -> {
            Effect result = effect;
            for (UnaryOperator<Effect> change : riders) {
                result = change.apply(result);
            }
            return result;
        });
        // What takes the place of an instruction depends on the same "if you do".
        Phrase<Effect> amended = new Phrase<Effect>()
                .add(
                        "if you do , #",
                        ridden.having(words -> String.join(" ", words).matches(".* \\. if .* instead \\."))
                                .later(),
                        (d, words) -> onlyWhen(d, d.forks().done(), words))
                .add("#", ridden);
        Delays.wholeRest(g);
        g.instructions
                .add("#", amended)
                .add("# #", amended, g.instructions, (d, first, rest) -> Script.sequence(List.of(first, rest)));
        g.body.add("#", g.instructions.later(), Discourse::withOwnTargets);
    }

    private static boolean thirdPerson(Word verb) {
        return (verb.text().endsWith("s") && !verb.text().endsWith("ss"))
                || verb.text().equals("doesn't");
    }

    /** Each of a list is an instruction of its own. */
    private static Phrase<Effect> inOrder(Phrase<Effect> one) {
        Phrase<Effect> list = new Phrase<>();
        return list.add("#", one)
                .add("# " + AND + " #", one, list, (d, first, rest) -> Script.sequence(List.of(first, rest)));
    }

    private static Phrase<Effect> step(Phrase<Effect> action) {
        return action.later().map((d, words) -> {
            Effect effect = d.outlastable(words);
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
                .add("[choose to] #", choices.later(), (d, words) -> {
                    Selector who = d.actor();
                    Effect effect = d.conditionally(same -> d.clause(words));
                    Forks.Marks given = d.forks().option();
                    Forks.Marks marks = d.amended(Amendment.WHO_DID)
                            ? new Forks.Marks(Effect.of(given.taken(), gather(WHO, who)), given.passed())
                            : given;
                    return d.amended(Amendment.ONCE_EACH_TURN)
                            ? ifElse(
                                    doneThisTurn(),
                                    marks.passed(),
                                    mayElse(
                                            who,
                                            Script.sequence(List.of(effect, markDone(), marks.taken())),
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
                .add("# [each] #", g.players.having(Sentences::baseForm), yours.later(), Discourse::doneBy)
                .add("# [also] #", g.players.having(words -> !baseForm(words)), theirs.later(), Discourse::doneBy)
                .add("# #", g.players, either.later(), Discourse::doneBy)
                .add(
                        "any # may #",
                        new Phrase<Selector>().is("player", players()).is("opponent", opponents()),
                        choices.later(),
                        Sentences::anyoneMay)
                .add(
                        "# each #",
                        g.things.having(words ->
                                words.contains("and") || words.contains("players") || words.contains("opponents")),
                        yours.later(),
                        (d, who, words) -> {
                            Misreading.unless(!who.mayBeObject(), "they are objects");
                            return d.doneBy(d.each(who), words);
                        });
        statements(g, predicates);
        // "Have" turns a clause into something that a player does, with its verb in the base form.
        g.action
                .add("(have|has) # #", g.players, orders.later(), Discourse::doneBy)
                .add("(have|has) # #", subjects(g), predicates.later(), Discourse::about);
    }

    /** The players are asked in turn order, until one does it. */
    private static Effect anyoneMay(Discourse d, Selector players, Meaning<Effect> words) {
        Variable.Things kept = d.variables().things();
        Variable.Quantity done = d.variables().quantity();
        Mention one = d.mentions().add(Mention.player(kept.value(), Mention.Role.OTHER, false));
        Effect effect = d.doneBy(one, same -> d.clause(words));
        Forks.Marks marks = d.forks().option();
        Effect offer = mayElse(kept.value(), Effect.of(effect, done.set(ONE), marks.taken()), marks.passed());
        return forEach(players, onlyIf(untrue(atLeast(done.value(), ONE)), kept.set(each()), offer));
    }

    /** Words with targets "for each opponent" are read once for each seat that an opponent could have. */
    private static Effect forEachSeat(Discourse d, boolean opponentsOnly, Meaning<Effect> words) {
        List<Effect> effects = new ArrayList<>();
        int mark = d.mentions().now();
        for (int seat = opponentsOnly ? 1 : 0; seat < Position.MOST_PLAYERS; seat++) {
            Selector player = playerSeated(seat);
            d.mentions().add(Mention.player(player, Mention.Role.OTHER, false));
            effects.add(onlyIf(thereIs(player), d.script().targetingOnlyIf(thereIs(player), () -> d.clause(words))));
        }
        d.mentions().spoil(mark, mention -> true, "it was another for each");
        d.quantities().thatMuchIs(null);
        d.forks().forget();
        return together(effects.toArray(Effect[]::new));
    }

    /** Clauses whose subject is an object. */
    private static void statements(Grammar g, Phrase<Effect> predicates) {
        Predicate<List<String>> it = List.of("it")::equals;
        Predicate<List<String>> dealing = words -> words.get(0).equals("deals");
        g.clause
                .add("# [each|also] #", subjects(g).having(it.negate()), predicates.later(), Discourse::about)
                .add(
                        "# [also] #",
                        subjects(g).having(it),
                        predicates.having(dealing.negate()).later(),
                        Discourse::about)
                .add(
                        "# [also] #",
                        subjects(g).having(it),
                        predicates.having(dealing).later(),
                        (d, subject, words) -> d.about(DamagePhrases.dealer(d, subject), words));
    }

    private static Phrase<Mention> subjects(Grammar g) {
        return new Phrase<Mention>().add("#", g.definite).add("#", g.objects.having(words -> words.contains("and")));
    }

    private static boolean baseForm(List<String> subject) {
        return List.of("you", "they", "players", "opponents").contains(subject.get(subject.size() - 1))
                && !subject.contains("each");
    }

    /** A clause with what may follow it: a condition, a price or a time. */
    private static Phrase<Effect> qualified(Grammar g) {
        Phrase<Effect> clause = g.clause.later().map(Discourse::outlastable);
        Phrase<Function<Effect, Effect>> unless = new Phrase<Function<Effect, Effect>>()
                .add(
                        "# # #",
                        g.players,
                        CostPhrases.paying(g).later(),
                        g.times,
                        (d, who, words, times) -> unlessPaid(d, who, d.doneByYou(words), times))
                .add(
                        "any player #",
                        CostPhrases.paying(g),
                        (d, price) -> unlessPaid(d, Mention.player(players(), Mention.Role.GROUP, false), price, ONE))
                .add("#", g.condition, (d, condition) -> effect -> branch(d, untrue(condition), effect));
        return new Phrase<Effect>()
                .add("#", clause)
                .add(
                        "# unless #",
                        g.clause.later(),
                        unless.later(),
                        (d, words, price) -> d.outlastable(same -> {
                            int mark = d.mentions().now();
                            Effect effect = d.conditionally(words);
                            d.mentions().nextClause();
                            d.quantities().thatMuchIsAsStated();
                            return d.mentions()
                                    .beforeMoves(mark, () -> price.in(d))
                                    .apply(effect);
                        }))
                .add(
                        "# at #",
                        clause.later(),
                        Delays.nextMoment(g).later(),
                        (d, words, when) -> Delays.once(d, when, words))
                .add(
                        "# at # if #",
                        clause.later(),
                        Delays.nextMoment(g).later(),
                        g.condition.later(),
                        (d, words, when, test) -> Delays.once(d, when, same -> {
                            Effect effect = d.conditionally(words);
                            d.mentions().nextClause();
                            return onlyIf(test.in(d), effect);
                        }));
    }

    private static Function<Effect, Effect> unlessPaid(Discourse d, Mention who, Cost price, Amount times) {
        Misreading.unless(!who.plural(), "each could pay for themselves");
        Forks.Marks marks = d.forks().option();
        return effect ->
                mayPayElse(who.known(), price, times, marks.taken(), Script.sequence(List.of(effect, marks.passed())));
    }

    private static void conditionals(Grammar g, Phrase<Effect> steps) {
        Phrase<Mention> who = new Phrase<Mention>()
                .add("(you|they|that player|the player|a player|it|he or she|its controller)", d -> d.self())
                .aside();
        Phrase<Condition> fork = new Phrase<Condition>()
                .add("if # (do|does|did)", who, (d, any) -> d.forks().done())
                .add("if # (don't|doesn't|can't|didn't)", who, (d, any) -> d.forks()
                        .notDone())
                .add("if (no one|no player) does", d -> d.forks().notDone())
                .add("otherwise", d -> d.forks().otherwise());
        g.sentence
                .add("# , #", fork, g.sentence.later(), Sentences::onlyWhen)
                .add("if # , #", g.condition, g.sentence.later(), Sentences::onlyWhen)
                .add(
                        "# if #",
                        steps.having(words -> !words.contains("except") || words.contains("by"))
                                .worded()
                                .later(),
                        g.condition.later(),
                        (d, words, test) -> {
                            int targets = d.script().targetCount();
                            int mark = d.mentions().now();
                            int notes = d.notesSoFar();
                            List<String> said = new ArrayList<>();
                            Effect effect = d.conditionally(same -> d.clause(inner -> {
                                Worded<Effect> read = words.in(d);
                                said.addAll(read.words());
                                return read.value();
                            }));
                            d.mentions().nextClause();
                            Condition condition =
                                    d.testedFirst(notes, same -> d.mentions().beforeMoves(mark, () -> test.in(d)));
                            Misreading.unless(
                                    !d.forks().isAboutCost(condition)
                                            || targets == d.script().targetCount(),
                                    "its targets depend on the cost");
                            if (said.contains("may") && !said.contains("cast") && !said.contains("play")) {
                                d.quantities().forgetNotes();
                                return ifElse(condition, effect, d.forks().optionWithheld());
                            }
                            return branch(d, condition, effect);
                        })
                .add(
                        "for each # , #",
                        g.description,
                        g.sentence.later(),
                        (d, kind, words) -> forEachOf(
                                d, Mention.of(kind.selector(), Mention.Role.GROUP, true, kind.nouns()), words))
                .add(
                        "for each # , #",
                        Phrase.of("opponent|player"),
                        g.sentence
                                .having(words -> String.join(" ", words).contains("up to one target"))
                                .later(),
                        (d, noun, words) -> forEachSeat(d, noun.equals("opponent"), words))
                .add("for each of # , #", g.definite, g.sentence.later(), Sentences::forEachOf)
                .add(
                        "for each # , #",
                        new Phrase<Selector>().is("opponent", opponents()).is("player", players()),
                        g.sentence.later(),
                        (d, all, words) -> forEachOf(d, Mention.player(all, Mention.Role.GROUP, true), words))
                .add(
                        "for each # , #",
                        g.each.having(words -> words.contains("counter")
                                || words.contains("who")
                                || words.contains("life")
                                || words.contains("time")
                                || words.contains("died")
                                || words.contains("color")
                                || words.contains("type")),
                        g.sentence.later(),
                        (d, times, words) -> {
                            int targets = d.script().targetCount();
                            Effect effect = d.clause(words);
                            Misreading.unless(targets == d.script().targetCount(), "it has targets for each");
                            return soManyTimes(times, effect);
                        });
    }

    private static Effect forEachOf(Discourse d, Mention members, Meaning<Effect> words) {
        int targets = d.script().targetCount();
        Effect effect = d.clause(same -> {
            Mention one = d.each(members);
            Effect inner = d.clause(words);
            return one.equals(members) ? soManyTimes(numberOf(members.known()), inner) : inner;
        });
        Misreading.unless(targets == d.script().targetCount(), "it has targets for each");
        return effect;
    }

    private static Effect onlyWhen(Discourse d, Condition condition, Meaning<Effect> words) {
        int mark = d.mentions().now();
        Effect effect = d.conditionally(same -> d.forks().isAboutCost(condition)
                ? d.script().targetingOnlyIf(condition, () -> d.clause(words))
                : d.clause(words));
        if (!d.forks().isAboutCost(condition)) {
            d.mentions()
                    .spoil(
                            mark,
                            mention -> mention.role() == Mention.Role.TARGET && !mention.moved(),
                            () -> d.conditionalAfter(mark),
                            "it may depend on the condition before it");
        }
        return branch(d, condition, effect);
    }

    static Effect branch(Discourse d, Condition condition, Effect effect) {
        d.quantities().forgetNotes();
        Forks.Marks marks = d.forks().branch();
        return ifElse(condition, Script.sequence(List.of(effect, marks.taken())), marks.passed());
    }

    /** A self-replacement effect (614.15): a sentence that may take the place of the one before. */
    private static void instead(Grammar g, Phrase<Effect> plain) {
        // In "it deals 4 damage instead", "it" is the source again, though the recipient was named later.
        Phrase<Effect> other = new Phrase<Effect>()
                .add(
                        "it #",
                        g.objectAction
                                .beginning(word -> word.text().equals("deals"))
                                .later(),
                        (d, words) -> d.about(d.recall(Topic.DEALER), words))
                .add("#", plain)
                .add("# , #", g.duration, plain.later(), Discourse::sentence);
        g.rider
                .add("if # , (# instead|instead #)", g.condition.later(), other.later(), Sentences::replacing)
                .add(
                        "# instead if #",
                        other.later(),
                        g.condition.later(),
                        (d, words, test) -> replacing(d, test, words));
    }

    private static UnaryOperator<Effect> replacing(Discourse d, Meaning<Condition> test, Meaning<Effect> words) {

        d.retract();
        d.quantities().thatMuchIs(null);
        d.quantities().thatMuchIsAsStated();
        d.mentions().nextClause();
        int targets = d.script().targetCount();
        Condition condition = test.in(d);
        int mark = d.mentions().now();
        Effect other = d.clause(same -> d.insteadOfLast(words));
        Misreading.unless(targets == d.script().targetCount(), "it has other targets instead");
        d.mentions().spoil(mark, mention -> true, "it is there only if the instruction was replaced");
        d.quantities().thatMuchIs(null);
        return usual -> {
            Misreading.unless(Verbs.alike(usual, other), "it is not clear how much it replaces");
            return ifElse(condition, other, usual);
        };
    }

    private static Effect soManyTimes(Amount times, Effect effect) {
        return effect instanceof Scalable scalable ? scalable.scaled(times) : repeat(times, effect);
    }
}
