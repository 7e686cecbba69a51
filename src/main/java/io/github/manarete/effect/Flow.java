package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.ModeAttempt;
import io.github.manarete.internal.game.effects.FlowNodes;
import io.github.manarete.internal.game.effects.GivenAsCost;
import io.github.manarete.internal.game.effects.NoteNodes;
import io.github.manarete.internal.game.effects.Relink;
import io.github.manarete.internal.game.effects.RepeatWhile;
import io.github.manarete.internal.game.effects.SecretNodes;
import io.github.manarete.internal.game.stack.Modal;
import io.github.manarete.internal.game.stack.ResolvesAnyway;
import io.github.manarete.internal.game.stack.TargetWord;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.Arrays;
import java.util.List;

/** Targets, modes, and effects that decide which other effects happen. */
public final class Flow {
    private static final Amount ONE = Amounts.number(1);

    private Flow() {}

    /**
     * One word "target". Put it first in its spell, ability or mode, and refer to it as {@link Selectors#targeted()}.
     */
    public static Effect target(Selector legal) {
        return targets(ONE, ONE, legal);
    }

    /** "Target [permanent that fits]". */
    public static Effect target(Filter... filters) {
        return target(Selectors.all(filters));
    }

    /** One word "target" for several different targets, as in "up to two target creatures". */
    public static Effect targets(Amount fewest, Amount most, Selector legal) {
        return new TargetWord(legal, fewest, most, null);
    }

    /** Targets among which an amount is divided as they are chosen (601.2d). */
    public static Effect targetsDividing(Amount total, Amount fewest, Amount most, Selector legal) {
        return new TargetWord(legal, fewest, most, total);
    }

    /** Several effects in order, as one; a mode of several instructions, for one. */
    public static Effect inOrder(Effect... effects) {
        return Effect.of(effects);
    }

    /** "Choose one —". Each effect is a mode, which is chosen as the spell or ability goes on the stack (700.2). */
    public static Effect chooseOne(Effect... modes) {
        return chooseModes(ONE, ONE, false, ModeAttempt.Limit.NONE, modes);
    }

    /** "Choose one that hasn't been chosen this turn". */
    public static Effect chooseOneNewThisTurn(Effect... modes) {
        return chooseModes(ONE, ONE, false, ModeAttempt.Limit.ONCE_EACH_TURN, modes);
    }

    /** "Choose one that hasn't been chosen". */
    public static Effect chooseOneNew(Effect... modes) {
        return chooseModes(ONE, ONE, false, ModeAttempt.Limit.ONCE, modes);
    }

    /**
     * Any other choice of modes (700.2).
     *
     * @param repeats whether the same mode may be chosen more than once
     */
    public static Effect chooseModes(
            Amount fewest, Amount most, boolean repeats, ModeAttempt.Limit limit, Effect... modes) {
        return new Modal(List.of(modes), fewest, most, repeats, limit);
    }

    /** "If [condition], [effects]", judged when this instruction is reached (608.2c). */
    public static Effect onlyIf(Condition condition, Effect... effects) {
        return ifElse(condition, Effect.of(effects), Effect.NOTHING);
    }

    /** "If [condition], [then]. Otherwise, [otherwise]", judged when this instruction is reached (608.2c). */
    public static Effect ifElse(Condition condition, Effect then, Effect otherwise) {
        return new FlowNodes.If(condition, then, otherwise);
    }

    /** "You may [first]. If you do, [the rest]." The first must be possible (608.2d). */
    public static Effect may(Effect... effects) {
        return mayElse(Selectors.you(), Effect.of(effects), Effect.NOTHING);
    }

    /** The players are asked in turn, until one says yes. */
    public static Effect mayElse(Selector players, Effect effect, Effect otherwise) {
        return new FlowNodes.May(players, effect, otherwise);
    }

    /** "You may pay [cost]. If you do, [effects]." */
    public static Effect mayPay(Cost cost, Effect... effects) {
        return mayPayElse(Selectors.you(), cost, ONE, Effect.of(effects), Effect.NOTHING);
    }

    /** "[Effects] unless [player] pays [cost]" (118.12a). */
    public static Effect unlessPaid(Selector player, Cost cost, Effect... effects) {
        return mayPayElse(player, cost, ONE, Effect.NOTHING, Effect.of(effects));
    }

    /** The players are asked in turn, until one pays the cost so many times over. */
    public static Effect mayPayElse(Selector players, Cost cost, Amount times, Effect paid, Effect otherwise) {
        return new FlowNodes.MayPay(players, cost, times, paid, otherwise);
    }

    /** The effects for each member in turn, which they refer to as {@link Selectors#each()}. */
    public static Effect forEach(Selector members, Effect... effects) {
        return new FlowNodes.ForEach(members, Effect.of(effects));
    }

    /** The effects for all the members at once (101.4). They refer to the one in hand as {@link Selectors#noted}. */
    public static Effect forAllAtOnce(String name, Selector members, Effect... effects) {
        return new FlowNodes.AtOnce(name, members, Effect.of(effects));
    }

    /** Several effects whose events happen at once. */
    public static Effect together(Effect... effects) {
        return effects.length == 1 ? effects[0] : new FlowNodes.Together(List.of(effects));
    }

    /** Each of these players in turn carries out the effects, and is "you" in them. */
    public static Effect performedBy(Selector players, Effect... effects) {
        return players.equals(Selectors.you())
                ? Effect.of(effects)
                : new FlowNodes.PerformedBy(players, Effect.of(effects));
    }

    /**
     * Carries out an effect, and notes 1 if it was possible in full and -1 if not, for a later "if you do" (118.12).
     */
    public static Effect noteWhetherPossible(String name, Effect effect) {
        return new NoteNodes.NoteWhetherPossible(name, effect);
    }

    /** The player picks one of the effects, each of which goes by its own word, as the spell or ability resolves. */
    public static Effect either(Selector player, List<String> words, List<Effect> effects) {
        return new FlowNodes.Either(player, List.copyOf(words), List.copyOf(effects));
    }

    /** The effects so many times, one after another: "repeat this process X times". The number is worked out once. */
    public static Effect repeat(Amount times, Effect... effects) {
        return new FlowNodes.Repeat(times, Effect.of(effects));
    }

    /** Says that the instruction which discards or sacrifices these later pays a cost with them (118.12). */
    public static Effect givenAsCost(Selector objects) {
        return new GivenAsCost(objects);
    }

    /** Notes objects or players for the later instructions, which refer to them as {@link Selectors#noted}. */
    public static Effect note(String name, Selector things) {
        return new NoteNodes.NoteThings(name, things);
    }

    /** Notes a number for the later instructions, which refer to it as {@link Amounts#notedNumber}. */
    public static Effect noteNumber(String name, Amount amount) {
        return new NoteNodes.NoteNumber(name, amount);
    }

    /** You choose one of these words, which is noted under the name. */
    public static Effect chooseWord(String name, List<String> words) {
        return new NoteNodes.ChooseWord(name, List.copyOf(words));
    }

    /** You "secretly choose" one of these words for the source. Only {@link #revealSecret} tells which. */
    public static Effect chooseSecretly(String... words) {
        return new SecretNodes.Choose(List.of(words));
    }

    /** You reveal the word that you secretly chose, which is noted under the name. Nobody else can pay this cost. */
    public static Effect revealSecret(String name) {
        return new SecretNodes.Disclose(name);
    }

    /** You choose a number, which is noted under the name. */
    public static Effect chooseNumber(String name, Amount least, Amount most) {
        return new NoteNodes.ChooseNumber(name, least, most);
    }

    /** Carries out an effect only if all of it is possible, as a payment is (118.3). */
    public static Effect inFull(Effect effect) {
        return new FlowNodes.InFull(effect);
    }

    /** Adds these, which may be a choice, to what is noted under the name. Nothing need have been noted yet. */
    public static Effect gather(String name, Selector things) {
        return new NoteNodes.Gather(name, things);
    }

    /** Like {@link #link}, but in place of what the source kept before: "the last chosen card". */
    public static Effect relink(String name) {
        return new Relink(name);
    }

    /** "Choose a nonbasic land type" (205.3i). It is noted under {@link Notes#TYPE}. */
    public static Effect chooseNonbasicLandType() {
        return chooseWord(
                Notes.TYPE,
                Subtypes.of(CardType.LAND).stream()
                        .filter(type -> !Subtypes.BASIC_LAND.contains(type))
                        .toList());
    }

    /** "Choose a color" (105.4). It is noted under {@link Notes#COLOR}. */
    public static Effect chooseColor() {
        return chooseWord(
                Notes.COLOR, Arrays.stream(Color.values()).map(Color::word).toList());
    }

    /** "Choose a creature type" (205.3m). It is noted under {@link Notes#TYPE}. */
    public static Effect chooseCreatureType() {
        return chooseWord(Notes.TYPE, Subtypes.of(CardType.CREATURE));
    }

    /** The source keeps this note for its linked abilities (607). Objects are added to those that it already keeps. */
    public static Effect link(String name) {
        return new NoteNodes.Link(name);
    }

    /** Among the instructions: "this ability still resolves if its target becomes illegal" (608.2b). */
    public static Effect resolvesWithoutTargets() {
        return new ResolvesAnyway();
    }

    /** Notes no things, 0 and no word under the name: the result of an instruction that may not be carried out. */
    public static Effect clearNote(String name) {
        return new NoteNodes.Clear(name);
    }

    /** "Repeat this process": the effects once, and again for as long as the condition holds after them. */
    public static Effect repeatWhile(Condition condition, Effect... effects) {
        return new RepeatWhile(condition, Effect.of(effects));
    }

    /** In a process that is known to repeat for ever, with no choice to stop it: the game is a draw (104.4b). */
    public static Effect endlessLoop() {
        return new RepeatWhile.Endless();
    }
}
