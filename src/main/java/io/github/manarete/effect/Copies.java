package io.github.manarete.effect;

import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.those;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Precedence;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.CreateTokens;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.stack.ChangeTargets;
import io.github.manarete.internal.stack.CopiableValues;
import io.github.manarete.internal.stack.CopyOnStack;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Copying spells, abilities and permanents (707), and the keywords that do. Exceptions become copiable (707.9). */
public final class Copies {
    private static final Amount ONE = Amounts.number(1);

    @SavedAs("effect.Copies.CreateCopy")
    record CreateCopy(
            Selector who,
            Amount count,
            Selector originals,
            List<Modification> exceptions,
            List<Entering.Detail> details)
            implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Entity> models = originals instanceof Choice choice
                    ? choice.choose(resolution)
                    : originals.select(resolution.scope());
            List<Event> events = new ArrayList<>();
            for (Player player : resolution.players(who)) {
                for (Entity model : models) {
                    GameObject original = (GameObject) model;
                    Entry entry = Entering.entry(player.id(), details, resolution.scope());
                    // A token that copies a double-faced permanent or card has both faces (707.8a).
                    CardDefinition printed = original.card().definition();
                    boolean twoFaces = printed.doubleFaced()
                            && original.copiable()
                                    .equals(printed.faces().get(original.basis().face()));
                    CardDefinition token = twoFaces
                            ? new CardDefinition(
                                    printed.name(),
                                    printed.layout(),
                                    printed.faces().stream()
                                            .map(face -> CopiableValues.of(face, exceptions, resolution.scope()))
                                            .toList())
                            : CardDefinition.of(CopiableValues.of(original.copiable(), exceptions, resolution.scope()));
                    events.add(new CreateTokens(
                            player.id(),
                            token,
                            resolution.amount(count),
                            twoFaces
                                    ? entry.with(entry.basis()
                                            .withFace(original.basis().face()))
                                    : entry));
                }
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.Copies.AsCopy")
    record AsCopy(Selector original, List<Modification> exceptions) implements Entering.Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return original.select(scope).stream()
                    .findFirst()
                    .map(model -> entry.with(entry.basis()
                            .withCopy(CopiableValues.of(((GameObject) model).copiable(), exceptions, scope))))
                    .orElse(entry);
        }
    }

    @SavedAs("effect.Copies.CopyOf")
    record CopyOf(Selector original, List<Modification> exceptions) implements Modification {
        @Override
        public Layer layer() {
            return Layer.COPY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return lockedIn(scope).apply(object, scope);
        }

        @Override
        public Modification lockedIn(Scope scope) {
            return new Values(original.select(scope).stream()
                    .limit(1)
                    .map(model -> CopiableValues.of(((GameObject) model).copiable(), exceptions, scope))
                    .toList());
        }
    }

    /** With no values, there was nothing to copy. */
    @SavedAs("effect.Copies.Values")
    record Values(List<Characteristics> values) implements Modification {
        @Override
        public Layer layer() {
            return Layer.COPY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return values.isEmpty() ? object : object.withCopiable(values.get(0));
        }
    }

    /** An exception that takes the mana cost away, or gives a name. */
    @SavedAs("effect.Copies.Printed")
    record Printed(boolean costless, String name) implements Modification {
        @Override
        public Layer layer() {
            return Layer.TEXT;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return object.with(
                    costless
                            ? object.characteristics().withManaCost(ManaCost.NONE)
                            : object.characteristics().withName(name));
        }
    }

    @SavedAs("effect.Copies.CopyCard")
    record CopyCard(String name, Selector cards) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Integer> copies = new ArrayList<>();
            for (GameObject card : resolution.objects(cards)) {
                int id = resolution.driver().newId();
                resolution
                        .driver()
                        .put(GameObject.of(
                                id,
                                new Card(id, card.card().definition(), resolution.you(), Card.Kind.COPY, false),
                                card.zone() == Zone.LIBRARY ? Zone.EXILE : card.zone()));
                copies.add(id);
            }
            resolution.update(resolution.context().with(new Note.Things(name, copies)));
        }
    }

    private Copies() {}

    /** Makes a copy of each card in its zone, for you to cast (707.12). The copies are noted under the name. */
    public static Effect copyCard(String name, Selector cards) {
        return new CopyCard(name, cards);
    }

    /** You copy these spells or abilities so many times, and perhaps "may choose new targets for the copy" (707.10). */
    public static Effect copy(
            Selector spellsOrAbilities, Amount times, boolean newTargets, Modification... exceptions) {
        return new CopyOnStack(spellsOrAbilities, you(), times, newTargets, List.of(exceptions));
    }

    /** "Change the target of" these or, where any may stay, "choose new targets for" them (115.7). */
    public static Effect changeTargets(Selector spellsOrAbilities, boolean must) {
        return new ChangeTargets(spellsOrAbilities, must, null);
    }

    /** Each of these players creates so many tokens that are copies of each original, as it is or was last known. */
    public static Effect createCopy(
            Selector players,
            Amount count,
            Selector originals,
            List<Modification> exceptions,
            Entering.Detail... details) {
        return new CreateCopy(players, count, originals, List.copyOf(exceptions), List.of(details));
    }

    /** "You may have this enter as a copy of" one of these; the details apply if it does. */
    public static AbilityDefinition mayEnterAsCopy(
            Selector originals, List<Modification> exceptions, Entering.Detail... details) {
        Selector chosen = Selectors.noted("copied");
        Effect copying = Effect.of(
                Flow.note("copied", Selectors.chosen(1, originals)),
                new AsCopy(chosen, List.copyOf(exceptions)),
                Effect.of(details));
        return AbilityDefinition.of("enter as a copy", new Behavior.AsEnters(Flow.may(copying), Precedence.COPY));
    }

    /** It enters as a copy of this. */
    public static Entering.Detail asCopyOf(Selector original) {
        return new AsCopy(original, List.of());
    }

    /** "Becomes a copy of". */
    public static Modification copyOf(Selector original, Modification... exceptions) {
        return new CopyOf(original, List.of(exceptions));
    }

    public static Modification nameBecomes(String name) {
        return new Printed(false, name);
    }

    /** Rule 701.36a. */
    public static Effect populate() {
        return createCopy(
                you(),
                ONE,
                Selectors.chosen(1, Selectors.all(Filters.creature(), Filters.isToken(), Filters.youControl())),
                List.of());
    }

    /** Rule 702.128a. */
    public static AbilityDefinition embalm(Cost cost) {
        return mummify("Embalm", cost, Modifications.setColors(Color.WHITE));
    }

    /** Rule 702.129a. */
    public static AbilityDefinition eternalize(Cost cost) {
        return mummify("Eternalize", cost, Modifications.setColors(Color.BLACK), Modifications.setSize(4, 4));
    }

    private static AbilityDefinition mummify(String keyword, Cost cost, Modification... more) {
        List<Modification> exceptions = Stream.concat(
                        Stream.of(new Printed(true, ""), Modifications.addTypes("— Zombie")), Stream.of(more))
                .toList();
        return fromGraveyard(keyword, cost, createCopy(you(), ONE, self(), exceptions));
    }

    /** Rule 702.141a. */
    public static AbilityDefinition encore(Cost cost) {
        Selector token = Selectors.noted("token");
        return fromGraveyard(
                "Encore",
                cost,
                Flow.forEach(
                        Selectors.opponents(),
                        createCopy(you(), ONE, self(), List.of()),
                        Flow.note("token", those()),
                        Lasting.establish(CombatRules.attacksIfAble(token, Selectors.each()), Lasting.thisTurn()),
                        Lasting.affect(token, Lasting.indefinitely(), Modifications.grant("haste")),
                        Flow.note("tokens", Selectors.both(Selectors.noted("tokens"), token))),
                Lasting.delayed(
                        "Encore",
                        Events.beginningOf(Step.END, Selectors.players()),
                        ZoneEffects.sacrifice(Selectors.noted("tokens"))));
    }

    private static AbilityDefinition fromGraveyard(String keyword, Cost cost, Effect... effects) {
        return Keywords.asSorcery(keyword, cost.plus(Costs.cost(ZoneEffects.exile(self()))), effects)
                .in(Zone.GRAVEYARD);
    }

    /** Rule 702.116a. */
    public static AbilityDefinition myriad() {
        Selector tokens = Selectors.noted("tokens");
        Selector theirs = Selectors.both(
                Selectors.noted("opponent"),
                Selectors.all(Filters.planeswalker(), Filters.controlledBy(Selectors.noted("opponent"))));
        return TriggeredKeywords.when(
                "Myriad",
                CombatEvents.attacks(self()),
                Flow.forEach(
                        Selectors.only(Selectors.opponents(), Filters.non(Filters.among(Combat.defendingPlayer()))),
                        Flow.note("opponent", Selectors.each()),
                        Flow.may(
                                Flow.note("attacked", Selectors.chosen(1, theirs)),
                                createCopy(
                                        you(),
                                        ONE,
                                        self(),
                                        List.of(),
                                        Entering.tapped(),
                                        Combat.entersAttacking(Selectors.noted("attacked"))),
                                Flow.note("tokens", Selectors.both(tokens, those())))),
                Flow.onlyIf(Conditions.thereIs(tokens), Combat.atEndOfCombat(ZoneEffects.exile(tokens))));
    }
}
