package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.ModeAttempt;
import io.github.manarete.internal.cost.PayCost;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.InStep;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Lookahead;
import io.github.manarete.internal.engine.Noting;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.engine.Resolving;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.stack.Modal;
import io.github.manarete.internal.stack.TargetWord;
import io.github.manarete.internal.state.Chain;
import io.github.manarete.internal.state.Subtypes;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Targets, modes, and effects that decide which other effects happen. */
public final class Flow {
    private static final Amount ONE = Amounts.number(1);

    @SavedAs("effect.Flow.If")
    private record If(Condition condition, Effect then, Effect otherwise) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(then, otherwise);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.then(condition.holds(resolution.scope()) ? then : otherwise);
        }
    }

    @SavedAs("effect.Flow.May")
    private record May(Selector who, Effect effect, Effect otherwise) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect, otherwise);
        }

        @Override
        public void perform(Resolution resolution) {
            boolean possible = Instruction.timesPossible(effect, resolution.scope()) > 0;
            boolean wanted = resolution.players(who).stream()
                    .anyMatch(player -> resolution.ask(player.id()).may("do it", possible));
            resolution.update(
                    wanted ? resolution.context() : resolution.context().withOutcome(List.of()));
            resolution.then(wanted ? effect : otherwise);
        }
    }

    @SavedAs("effect.Flow.MayPay")
    private record MayPay(Selector who, Cost cost, Amount times, Effect paid, Effect otherwise) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(paid, otherwise);
        }

        @Override
        public void perform(Resolution resolution) {
            Cost once = cost.withMana(cost.mana().withX(resolution.context().xValue()));
            Effect payment = PayCost.of(
                    Collections.nCopies(resolution.amount(times), once).stream().reduce(Cost.FREE, Cost::plus));
            for (Player player : resolution.players(who)) {
                Context payer = resolution.context().withController(player.id());
                if (resolution
                        .ask(player.id())
                        .may("pay", Lookahead.canComplete(resolution.driver(), Resolving.of(payer, payment)))) {
                    if (player.id() == resolution.you()) {
                        resolution.then(payment);
                    } else {
                        resolution.run(payer, payment);
                    }
                    resolution.then(paid);
                    return;
                }
            }
            resolution.then(otherwise);
        }
    }

    @SavedAs("effect.Flow.Remember")
    private record Remember(Note note) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(note));
        }
    }

    @SavedAs("effect.Flow.ForEach")
    private record ForEach(Selector members, Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution
                    .entities(members)
                    .forEach(member -> resolution.then(new Remember(Selectors.eachIs(member)), effect));
        }
    }

    @SavedAs("effect.Flow.AtOnce")
    private record AtOnce(String name, Selector members, Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public void perform(Resolution resolution) {
            List<Entity> all = resolution.entities(members);
            List<InStep.Strand> strands = all.stream()
                    .map(member -> new InStep.Strand(
                            member.id(),
                            resolution.context().with(new Note.Things(name, List.of(member.id()))),
                            Chain.of(List.of(effect))))
                    .toList();
            resolution.update(resolution.context().withOutcome(List.of()));
            // One library gives up its cards one at a time (121.2), and one player makes one optional move at a time.
            if ((effect.usesLibrary()
                            || Instruction.flatten(effect).stream()
                                    .anyMatch(part -> part instanceof May
                                            || (part instanceof MayPay toll
                                                    && !toll.cost().mana().free())))
                    && !all.stream().allMatch(Player.class::isInstance)) {
                strands.forEach(strand -> resolution.run(strand.context(), effect));
            } else {
                resolution.then(new InStep(strands));
            }
        }
    }

    @SavedAs("effect.Flow.Together")
    private record Together(List<Effect> parts) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.then(new InStep(parts.stream()
                    .map(part -> new InStep.Strand(0, resolution.context(), Chain.of(List.of(part))))
                    .toList()));
        }
    }

    @SavedAs("effect.Flow.PerformedBy")
    private record PerformedBy(Selector players, Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public int timesPossible(Scope scope) {
            return players.select(scope).stream()
                    .mapToInt(player -> Instruction.timesPossible(effect, scope.as(player.id())))
                    .min()
                    .orElse(0);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.players(players).forEach(player -> resolution.then(new HandTo(player.id()), effect));
            resolution.then(new HandTo(resolution.you()));
        }
    }

    @SavedAs("effect.Flow.HandTo")
    private record HandTo(int player) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().withController(player));
        }
    }

    @SavedAs("effect.Flow.NoteWhetherPossible")
    private record NoteWhetherPossible(String name, Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public int timesPossible(Scope scope) {
            return Instruction.timesPossible(effect, scope);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.then(
                    new Remember(new Note.Quantity(name, timesPossible(resolution.scope()) > 0 ? 1 : -1)), effect);
        }
    }

    @SavedAs("effect.Flow.Either")
    private record Either(Selector who, List<String> words, List<Effect> parts) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return parts.stream()
                    .mapToInt(part -> Instruction.timesPossible(part, scope))
                    .max()
                    .orElse(0);
        }

        @Override
        public void perform(Resolution resolution) {
            // What is impossible cannot be chosen (608.2d).
            List<String> possible = IntStream.range(0, parts.size())
                    .filter(place -> Instruction.timesPossible(parts.get(place), resolution.scope()) > 0)
                    .mapToObj(words::get)
                    .toList();
            for (Player player : possible.isEmpty() ? List.<Player>of() : resolution.players(who)) {
                resolution.then(
                        parts.get(words.indexOf(resolution.ask(player.id()).word("one of these", possible))));
            }
        }
    }

    @SavedAs("effect.Flow.Repeat")
    private record Repeat(Amount times, Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public int timesPossible(Scope scope) {
            int count = times.value(scope);
            return count <= 0 ? Integer.MAX_VALUE : Instruction.timesPossible(effect, scope) / count;
        }

        @Override
        public void perform(Resolution resolution) {
            int count = resolution.amount(times);
            if (count > 0) {
                resolution.then(effect, count == 1 ? NOTHING : new Repeat(Amounts.number(count - 1), effect));
            }
        }
    }

    @SavedAs("effect.Flow.NoteThings")
    private record NoteThings(String name, Selector things) implements Noting {
        @Override
        public int timesPossible(Scope scope) {
            return things instanceof Choice ? Choice.timesAvailable(things, scope, entity -> true) : Integer.MAX_VALUE;
        }

        @Override
        public void perform(Resolution resolution) {
            List<Entity> meant =
                    things instanceof Choice choice ? choice.choose(resolution) : things.select(resolution.scope());
            resolution.update(resolution
                    .context()
                    .with(new Note.Things(name, meant.stream().map(Entity::id).toList())));
        }
    }

    @SavedAs("effect.Flow.NoteNumber")
    private record NoteNumber(String name, Amount amount) implements Noting {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution.context().with(new Note.Quantity(name, amount.value(resolution.scope()))));
        }
    }

    @SavedAs("effect.Flow.ChooseWord")
    private record ChooseWord(String name, List<String> words) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.update(resolution
                    .context()
                    .with(new Note.Word(name, resolution.ask(resolution.you()).word(name, words))));
        }
    }

    @SavedAs("effect.Flow.ChooseNumber")
    private record ChooseNumber(String name, Amount least, Amount most) implements Noting {
        @Override
        public void perform(Resolution resolution) {
            int lowest = resolution.amount(least);
            int number = resolution
                    .ask(resolution.you())
                    .number(Question.Kind.NUMBER, "a number", lowest, Math.max(lowest, resolution.amount(most)));
            resolution.update(resolution.context().with(new Note.Quantity(name, number)));
        }
    }

    @SavedAs("effect.Flow.InFull")
    private record InFull(Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public int timesPossible(Scope scope) {
            return Instruction.timesPossible(effect, scope);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.then(timesPossible(resolution.scope()) > 0 ? effect : NOTHING);
        }
    }

    @SavedAs("effect.Flow.Link")
    private record Link(String name) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject source = resolution.source();
            Memory memory = resolution.driver().memory(source.id());
            Note note = resolution.context().notes().find(name).orElse(null);
            if (note instanceof Note.Things things) {
                note = new Note.Things(
                        name,
                        Stream.concat(memory.notes().ids(name).stream(), things.ids().stream())
                                .distinct()
                                .toList());
            }
            if (note != null && resolution.driver().exists(source)) {
                resolution.driver().put(memory.with(note));
            }
        }
    }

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

    public static Effect onlyIf(Condition condition, Effect... effects) {
        return ifElse(condition, Effect.of(effects), Effect.NOTHING);
    }

    public static Effect ifElse(Condition condition, Effect then, Effect otherwise) {
        return new If(condition, then, otherwise);
    }

    /** "You may [first]. If you do, [the rest]." The first must be possible (608.2d). */
    public static Effect may(Effect... effects) {
        return mayElse(Selectors.you(), Effect.of(effects), Effect.NOTHING);
    }

    /** The players are asked in turn, until one says yes. */
    public static Effect mayElse(Selector players, Effect effect, Effect otherwise) {
        return new May(players, effect, otherwise);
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
        return new MayPay(players, cost, times, paid, otherwise);
    }

    /** The effects for each member in turn, which they refer to as {@link Selectors#each()}. */
    public static Effect forEach(Selector members, Effect... effects) {
        return new ForEach(members, Effect.of(effects));
    }

    /** The effects for all the members at once (101.4). They refer to the one in hand as {@link Selectors#noted}. */
    public static Effect forAllAtOnce(String name, Selector members, Effect... effects) {
        return new AtOnce(name, members, Effect.of(effects));
    }

    /** Several effects whose events happen at once. */
    public static Effect together(Effect... effects) {
        return effects.length == 1 ? effects[0] : new Together(List.of(effects));
    }

    /** Each of these players in turn carries out the effects, and is "you" in them. */
    public static Effect performedBy(Selector players, Effect... effects) {
        return players.equals(Selectors.you()) ? Effect.of(effects) : new PerformedBy(players, Effect.of(effects));
    }

    /**
     * Carries out an effect, and notes 1 if it was possible in full and -1 if not, for a later "if you do" (118.12).
     */
    public static Effect noteWhetherPossible(String name, Effect effect) {
        return new NoteWhetherPossible(name, effect);
    }

    /** The player picks one of the effects, each of which goes by its own word, as the spell or ability resolves. */
    public static Effect either(Selector player, List<String> words, List<Effect> effects) {
        return new Either(player, List.copyOf(words), List.copyOf(effects));
    }

    public static Effect repeat(Amount times, Effect... effects) {
        return new Repeat(times, Effect.of(effects));
    }

    /** Notes objects or players for the later instructions, which refer to them as {@link Selectors#noted}. */
    public static Effect note(String name, Selector things) {
        return new NoteThings(name, things);
    }

    /** Notes a number for the later instructions, which refer to it as {@link Amounts#notedNumber}. */
    public static Effect noteNumber(String name, Amount amount) {
        return new NoteNumber(name, amount);
    }

    /** You choose one of these words, which is noted under the name. */
    public static Effect chooseWord(String name, List<String> words) {
        return new ChooseWord(name, List.copyOf(words));
    }

    /** You choose a number, which is noted under the name. */
    public static Effect chooseNumber(String name, Amount least, Amount most) {
        return new ChooseNumber(name, least, most);
    }

    /** Carries out an effect only if all of it is possible, as a payment is (118.3). */
    public static Effect inFull(Effect effect) {
        return new InFull(effect);
    }

    /** Adds these to what is noted under the name. */
    public static Effect gather(String name, Selector things) {
        return note(name, Selectors.both(Selectors.noted(name), things));
    }

    public static Effect chooseColor() {
        return chooseWord(
                Notes.COLOR, Arrays.stream(Color.values()).map(Color::word).toList());
    }

    public static Effect chooseCreatureType() {
        return chooseWord(Notes.TYPE, Subtypes.of(CardType.CREATURE));
    }

    /** The source keeps this note for its linked abilities (607). Objects are added to those that it already keeps. */
    public static Effect link(String name) {
        return new Link(name);
    }
}
