package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Flow.ifElse;
import static io.github.manarete.effect.Flow.onlyIf;

import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.cards.text.bind.Amendment;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Forks;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Preference;
import io.github.manarete.internal.cards.text.parse.Worded;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Sentences that may not be carried out: "if", "if you do", "otherwise" and "instead". */
final class Conditionals {
    private Conditionals() {}

    static void define(Grammar g, Phrase<Effect> steps) {
        Phrase<Forks.Doer> who = new Phrase<Forks.Doer>()
                .is("you", Forks.Doer.YOU)
                .is("(they|that player|the player|he or she|its controller)", Forks.Doer.ANOTHER)
                .is("a player", Forks.Doer.ANYONE);
        Phrase<Forks.Test> test = new Phrase<Forks.Test>()
                .add("if # (do|does|did)", who, (d, doer) -> d.forks().done(doer))
                .add("if # (don't|doesn't|didn't)", who, (d, doer) -> d.forks().notDone(doer))
                .add("if # can't", who, (d, doer) -> {
                    d.amend(Amendment.IN_FULL);
                    return d.forks().notDone(doer);
                })
                .add("if (no one|no player) does", d -> d.forks().notDone(Forks.Doer.ANYONE));
        Phrase<Effect> trailing = new Phrase<Effect>()
                .add(
                        "# if #",
                        steps.having(words ->
                                        Sentences.oneStep(words) && (!words.contains("except") || words.contains("by")))
                                .worded()
                                .later(),
                        g.condition.later(),
                        Conditionals::testedAfter);
        g.sentence
                .add("# , #", test, g.sentence.later(), Conditionals::onlyWhen)
                .prevails(Preference.SET_PHRASE)
                .add(
                        "(otherwise|if it doesn't) , #",
                        g.sentence.later().worded(),
                        (d, rest) ->
                                onlyWhen(d, d.forks().otherwise(rest.words().contains("put")), rest.value()))
                .prevails(Preference.SET_PHRASE)
                .add(
                        "if # , #",
                        g.condition.later().worded(),
                        g.sentence.later().worded(),
                        Conditionals::provided)
                .add("#", trailing)
                .yields(Preference.NEAREST_PHRASE)
                .add("# [,] then #", steps, trailing, (d, first, last) -> Script.sequence(List.of(first, last)))
                .yields(Preference.NEAREST_PHRASE);
    }

    private static Effect provided(Discourse d, Worded<Meaning<Condition>> condition, Worded<Meaning<Effect>> then) {
        Forks.Test test = d.forks().condition(condition.value());
        // In "if this spell was kicked, it deals", the spell stays the subject.
        if (condition.text().startsWith("this spell ") && then.text().startsWith("it deals ")) {
            d.self();
        }
        return onlyWhen(d, test, then.value());
    }

    static Effect onlyWhen(Discourse d, Forks.Test test, Meaning<Effect> words) {
        int mark = d.mentions().now();
        boolean aboutCost = d.forks().isAboutCost(test.condition());
        Effect effect = d.forks()
                .under(
                        test,
                        same -> aboutCost
                                ? d.script().targetingOnlyIf(test.condition(), () -> d.clause(words))
                                : d.clause(words));
        if (!aboutCost) {
            d.mentions()
                    .spoil(
                            mark,
                            mention -> mention.role() == Mention.Role.TARGET && !mention.moved(),
                            () -> d.forks().conditionalAfter(mark),
                            "it may depend on the condition before it");
        }
        return d.forks().onlyIf(test, effect);
    }

    /** A condition that is written after its instructions, but tested before them. */
    private static Effect testedAfter(Discourse d, Meaning<Worded<Effect>> words, Meaning<Condition> test) {
        int targets = d.script().targetCount();
        int mark = d.mentions().now();

        List<String> said = new ArrayList<>();
        Effect effect = d.forks()
                .conditionally(same -> d.clause(inner -> {
                    Worded<Effect> read = words.in(d);
                    said.addAll(read.words());
                    return read.value();
                }));
        d.mentions().nextClause();
        Condition condition = d.mentions().beforeMoves(mark, () -> test.in(d));
        Misreading.unless(
                !d.forks().isAboutCost(condition) || targets == d.script().targetCount(),
                "its targets depend on the cost");
        if (said.contains("may") && !said.contains("cast") && !said.contains("play")) {

            return ifElse(condition, effect, d.forks().optionWithheld());
        }
        return d.forks().onlyIf(condition, effect);
    }

    /** A self-replacement effect (614.15): a sentence that may take the place of the one before. */
    static void instead(Grammar g, Phrase<Effect> plain) {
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
                .add("if # , (# instead|instead #)", g.condition.later(), other.later(), Conditionals::replacing)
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
        boolean usuallyOptional = d.forks().lastWasOptional();
        Effect other = d.alternatively(words);
        // What a player may do instead leaves the usual instruction to be followed if they do not.
        Optional<Condition> declined =
                usuallyOptional ? Optional.empty() : d.forks().declinedSince(mark);
        Misreading.unless(targets == d.script().targetCount(), "it has other targets instead");
        d.mentions().spoil(mark, mention -> true, "it is there only if the instruction was replaced");
        d.quantities().thatMuchIs(null);
        return usual -> {
            Misreading.unless(Verbs.alike(usual, other), "it is not clear how much it replaces");
            return declined.map(notTaken -> Effect.of(onlyIf(condition, other), onlyIf(notTaken, usual)))
                    .orElseGet(() -> ifElse(condition, other, usual));
        };
    }
}
