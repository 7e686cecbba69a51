package io.github.manarete.internal.cards.text.instructions;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.KeywordActions;
import io.github.manarete.effect.Past;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.TriggerEvent;
import io.github.manarete.internal.cards.text.bind.Variable;
import io.github.manarete.internal.cards.text.parse.DefinedPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.game.effects.KeywordActionNodes;
import io.github.manarete.internal.game.effects.ReferenceNodes;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.stack.TargetWord;
import io.github.manarete.internal.model.check.CompilerVariables;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.state.DefinedTerms.Action;
import io.github.manarete.internal.model.state.DefinedTerms.Party;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keyword actions that DRL defines: as instructions, as costs and as events. */
public final class DefinedActionPhrases {
    private DefinedActionPhrases() {}

    public static void define(Grammar g) {
        Phrase<Action> verb = DefinedPhrases.action();
        Phrase<Optional<Amount>> count = g.count.optional();
        Phrase<Amount> times =
                new Phrase<Amount>().is("twice", Amounts.number(2)).add("# times", g.count);
        Phrase<Effect> once = new Phrase<Effect>()
                .add("# #", verb, count, (d, action, number) -> use(d, form(action, Party.NONE), number, null))
                .add("# # #", verb, g.things, count, (d, action, what, number) -> {
                    Misreading.unless(!what.mayBePlayer() || !what.mayBeObject(), "it may be a player or an object");
                    Party party = what.mayBePlayer() ? Party.DONE_TO_PLAYER : Party.DONE_TO_PERMANENT;
                    return use(d, form(action, party), number, what.acted());
                });
        g.action
                .add("#", once)
                .add("# #", once, times, (d, effect, repeats) -> Flow.repeat(repeats, effect))
                .add("# [once] for each #", once, g.each.aside(), (d, effect, repeats) -> Flow.repeat(repeats, effect));
        g.costPart.add("#", once.later(), CostPhrases::doing);
        g.objectAction.add(
                "# #",
                verb,
                count,
                (d, action, number) -> use(
                        d,
                        form(action, Party.DONE_BY_PERMANENT),
                        number,
                        d.subject().known()));
        events(g, verb);
    }

    private static void events(Grammar g, Phrase<Action> verb) {
        g.playerEvent
                .add("#", verb, (d, action) -> {
                    Misreading.unless(action.party() != Party.DONE_BY_PERMANENT, "a permanent does that");
                    measure(d, action);
                    return TriggerEvent.ofPlayer(
                            KeywordActions.performing(d.subject().known(), action.name()));
                })
                .add("# #", verb, g.watched, (d, action, what) -> {
                    measure(d, form(action, Party.DONE_TO_PERMANENT));
                    d.mentions()
                            .add(Mention.of(Selectors.thatObject(), Mention.Role.CAUSE, what.plural(), what.nouns()));
                    return TriggerEvent.ofPlayer(new KeywordActionNodes.Performing(
                                    action.name(), d.subject().known(), what.acted()))
                            .together(what.plural());
                });
        g.objectEvent.add("#", verb, (d, action) -> {
            measure(d, form(action, Party.DONE_BY_PERMANENT));
            return TriggerEvent.ofObject(KeywordActions.performedOn(d.subject().acted(), action.name()));
        });
        g.playerState.add("[has|have] # this turn", DefinedPhrases.pastAction(), (d, action) -> {
            Misreading.unless(action.party() != Party.DONE_BY_PERMANENT, "a permanent does that");
            return Past.happenedThisTurn(KeywordActions.performing(d.subject().known(), action.name()));
        });
    }

    private static void measure(Discourse d, Action action) {
        if (action.numbered()) {
            d.quantities().thatMuchIs(Amounts::thatMuch);
        }
    }

    private static Action form(Action action, Party party) {
        Misreading.unless(action.party() == party, "it is written \"" + action.form() + '"');
        return action;
    }

    /** The action's effects with their own variables and targets, and then the event that says it was performed. */
    private static Effect use(Discourse d, Action action, Optional<Amount> count, @Nullable Selector subjects) {
        Misreading.unless(action.numbered() == count.isPresent(), "it is written \"" + action.form() + '"');
        Amount stated = count.orElse(Amounts.number(0));
        boolean steady = stated instanceof Amount.Fixed || stated.equals(Amounts.valueOfX());
        Amount amount = steady ? stated : Amounts.notedNumber(Action.NUMBER);
        Selector one = subjects == null ? Selectors.both() : Selectors.noted(Action.SUBJECT);
        Effect meant = Misreading.ifRejected(
                () -> action.meaning().apply(new KeywordValues(amount, Cost.FREE, subjects == null ? null : one)));
        Map<String, String> names = new HashMap<>();
        UnaryOperator<String> fresh = name -> CompilerVariables.includes(name) || Action.isOwnNote(name)
                ? names.computeIfAbsent(name, old -> d.variables().things().name())
                : name;
        Selector about = action.party() == Party.DONE_TO_PLAYER ? Selectors.both() : one;
        Effect effect = Script.sequence(List.of(
                targeting(d, action, Dataflow.rename(meant, fresh)),
                Dataflow.rename(new KeywordActionNodes.Announce(action.name(), about, amount), fresh)));
        if (subjects != null) {
            Variable.Things inHand = new Variable.Things(fresh.apply(Action.SUBJECT));
            effect = action.party() == Party.DONE_BY_PERMANENT
                    ? new KeywordActionNodes.OneByOne(subjects, Effect.of(inHand.set(Selectors.each()), effect))
                    : Flow.forEach(subjects, inHand.set(Selectors.each()), d.byActor(effect));
        } else {
            effect = d.byActor(effect);
        }
        // A number is worked out once, before the action begins (608.2h).
        return steady ? effect : Script.sequence(List.of(Flow.noteNumber(fresh.apply(Action.NUMBER), stated), effect));
    }

    /** Its words "target" become those of the spell or ability, after any that came before (115.1). */
    private static Effect targeting(Discourse d, Action action, Effect meant) {
        int before = d.script().targetCount();
        List<Effect> steps = new Rewriter(part -> part instanceof ReferenceNodes.OfTargetWord word && before > 0
                        ? new ReferenceNodes.OfTargetWord(before + word.word())
                        : part)
                .rewrite(Instruction.flatten(meant));
        List<Effect> rest = new ArrayList<>();
        for (Effect step : steps) {
            if (step instanceof TargetWord word) {
                Misreading.unless(
                        action.party() != Party.DONE_BY_PERMANENT && d.doer().role() == Mention.Role.YOU,
                        "only the controller of a spell or ability chooses its targets");
                d.script().target(word.fewest(), word.most(), word.legal(), word.divided());
            } else {
                rest.add(step);
            }
        }
        if (before > 0) {
            new Rewriter(part -> {
                        Misreading.unless(!(part instanceof TargetWord), "its targets cannot be told from the others");
                        return part;
                    })
                    .rewrite(rest);
        }
        return Script.sequence(rest);
    }
}
