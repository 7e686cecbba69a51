package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.internal.combat.Defenses;
import io.github.manarete.internal.combat.Intercept;
import io.github.manarete.internal.engine.Batch;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.LastingEffects;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.engine.Resolving;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fighting, and effects that prevent, redirect or change damage. Their events come from {@link CombatEvents#damage}.
 */
public final class DamageEffects {
    private static final String SOURCE = "chosen source";

    @SavedAs("effect.DamageEffects.Fight")
    private record Fight(Selector first, Selector second) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<GameObject> ones = resolution.permanents(first);
            List<GameObject> pair = Stream.concat(ones.stream(), resolution.permanents(second).stream())
                    .toList();
            // Unless both are creatures on the battlefield, neither fights (701.14b).
            if (pair.size() != 2 || !pair.stream().allMatch(GameObject::creature)) {
                resolution.happen(List.of());
                return;
            }
            List<Event> events = new ArrayList<>();
            for (GameObject fighter : pair.stream().distinct().toList()) {
                GameObject other = pair.get(1 - pair.indexOf(fighter));
                events.add(new Damage(fighter, other, fighter.power() * (fighter.equals(other) ? 2 : 1), false));
                events.add(new KeywordAction("fight", fighter.controller(), fighter, 0));
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.DamageEffects.ChangeAmount")
    private record ChangeAmount(Amount amount) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            int value = resolution.amount(amount);
            Event event = resolution.proposed().orElse(null);
            if (event instanceof Damage damage) {
                resolution.replaceWith(List.of(damage.withAmount(value)));
            } else if (event instanceof GainLife || event instanceof LoseLife) {
                resolution.replaceWith(List.of(
                        event instanceof GainLife
                                ? new GainLife(event.player(), value)
                                : new LoseLife(event.player(), value)));
            }
        }
    }

    /** Each recipient gets a shield of its own (615.11), unless they share one. */
    @SavedAs("effect.DamageEffects.Shield")
    private record Shield(
            Amount size,
            CombatEvents.Sort sort,
            Selector sources,
            @Nullable Selector recipients,
            Effect effect,
            boolean shared)
            implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            int amount = resolution.amount(size);
            List<Selector> shielded = recipients == null
                    ? List.of(CombatEvents.anything())
                    : shared
                            ? List.of(recipients)
                            : resolution.entities(recipients).stream()
                                    .map(entity -> Selectors.withId(entity.id()))
                                    .toList();
            for (Selector one : amount == 0 ? List.<Selector>of() : shielded) {
                LastingEffects.begin(
                        resolution.driver(),
                        Abilities.replacement(
                                "the next " + amount + " damage", CombatEvents.damage(sort, sources, one), effect),
                        resolution.context().with(new Note.Quantity(Intercept.SHIELD, amount)),
                        Lasting.thisTurn(),
                        NOTHING);
            }
        }
    }

    @SavedAs("effect.DamageEffects.OncePerBatch")
    private record OncePerBatch(Effect effect) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public void perform(Resolution resolution) {
            long applied = resolution.driver().nearest(Batch.class).orElseThrow().open().stream()
                    .filter(proposal ->
                            proposal.applied().contains(resolution.context().ability()))
                    .count();
            // It comes after the other events have been settled and have happened (615.5).
            if (applied <= 1) {
                resolution.driver().pushBelow(Batch.class, Resolving.of(resolution.context(), effect));
            }
        }
    }

    @SavedAs("effect.DamageEffects.ChooseSource")
    private record ChooseSource(Filter filter) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Driver driver = resolution.driver();
            // Besides permanents and spells, what is on the stack may refer to objects elsewhere (609.7a).
            Stream<GameObject> referred =
                    driver.all(StackObject.class).stream().map(object -> driver.latest(object.source()));
            Stream<GameObject> present = driver.all(GameObject.class).stream()
                    .filter(object -> object.permanent() || object.spell() || object.zone() == Zone.COMMAND);
            List<GameObject> sources = Stream.concat(present, referred)
                    .filter(object -> object.id() != 0 && filter.test(object, resolution.scope()))
                    .distinct()
                    .sorted(Comparator.comparingInt(GameObject::id))
                    .toList();
            resolution.update(resolution
                    .context()
                    .with(new Note.Things(
                            SOURCE,
                            resolution.ask(resolution.you()).choose("source of damage", sources, 1, 1).stream()
                                    .map(GameObject::id)
                                    .toList())));
        }
    }

    @SavedAs("effect.DamageEffects.Party")
    private enum Party implements Selectors.ById {
        SOURCE_OF_DAMAGE,
        RECIPIENT,
        CHOSEN_SOURCE;

        @Override
        public List<Integer> ids(Scope scope) {
            if (this == CHOSEN_SOURCE) {
                return scope.notes(SOURCE).ids(SOURCE).stream()
                        .flatMap(id -> {
                            GameObject next = scope.board().successor(id);
                            boolean resolved = next != null
                                    && next.permanent()
                                    && scope.board().entity(id) instanceof GameObject was
                                    && was.spell();
                            return next != null && resolved ? Stream.of(id, next.id()) : Stream.of(id);
                        })
                        .toList();
            }
            return scope.context().causes().stream()
                    .filter(Damage.class::isInstance)
                    .map(Damage.class::cast)
                    .map(damage -> (this == RECIPIENT ? damage.recipient() : damage.source()).id())
                    .distinct()
                    .toList();
        }
    }

    private DamageEffects() {}

    /** Rule 701.14. The two selectors together must mean two creatures. */
    public static Effect fight(Selector first, Selector second) {
        return new Fight(first, second);
    }

    /** The source of the damage that triggered the ability, or that it replaces. */
    public static Selector damageSource() {
        return Party.SOURCE_OF_DAMAGE;
    }

    /** The permanent or player that is dealt that damage. */
    public static Selector damageRecipient() {
        return Party.RECIPIENT;
    }

    /** You choose a source that fits (609.7a), which later instructions refer to as {@link #chosenSource}. */
    public static Effect chooseSource(Filter... filters) {
        return new ChooseSource(Filters.allOf(filters));
    }

    /** The chosen source, or the permanent that it became if it was a spell, for as long as it fits (609.7b). */
    public static Selector chosenSource(Filter... filters) {
        return Selectors.only(Party.CHOSEN_SOURCE, filters);
    }

    /** In a replacement effect: the damage is prevented. */
    public static Effect preventIt() {
        return new Intercept(null, null, Intercept.Use.NOTHING);
    }

    /** In a replacement effect: so much of the damage is prevented (615.10). */
    public static Effect preventSome(Amount amount) {
        return new Intercept(amount, null, Intercept.Use.NOTHING);
    }

    /** In a replacement effect: the damage is dealt to this instead (614.9). */
    public static Effect redirectTo(Selector recipient) {
        return new Intercept(null, recipient, Intercept.Use.NOTHING);
    }

    /**
     * In a replacement effect: this much damage is dealt, or life gained or lost, in place of {@link
     * Amounts#thatMuch()}.
     */
    public static Effect changeAmountTo(Amount amount) {
        return new ChangeAmount(amount);
    }

    /** In a prevention effect, after the prevention: the damage prevented this way (615.5). */
    public static Amount amountPrevented() {
        return Amounts.notedNumber(Intercept.PREVENTED);
    }

    /** In a replacement effect: these happen just once for all the events that would happen at the same time. */
    public static Effect onceForAll(Effect... effects) {
        return new OncePerBatch(Effect.of(effects));
    }

    /** "Prevent all" such damage; the effects follow each prevention. */
    public static AbilityDefinition preventAll(EventPattern damage, Effect... afterwards) {
        return Abilities.replacement("prevent all such damage", damage, preventIt(), Effect.of(afterwards));
    }

    /**
     * "Prevent the next N damage" this turn to each of the recipients or, with null, to whatever it would be dealt
     * (615.7).
     */
    public static Effect preventNext(
            Amount amount,
            CombatEvents.Sort sort,
            Selector sources,
            @Nullable Selector recipients,
            Effect... afterwards) {
        return new Shield(
                amount,
                sort,
                sources,
                recipients,
                Effect.of(new Intercept(null, null, Intercept.Use.AMOUNT), Effect.of(afterwards)),
                false);
    }

    public static Effect preventNext(int amount, Selector recipients) {
        return preventNext(Amounts.number(amount), CombatEvents.Sort.ANY, CombatEvents.anything(), recipients);
    }

    /** "The next N damage that would be dealt to [recipients] this turn is dealt to [another] instead". */
    public static Effect redirectNext(
            Amount amount, CombatEvents.Sort sort, Selector sources, Selector recipients, Selector instead) {
        return new Shield(amount, sort, sources, recipients, new Intercept(null, instead, Intercept.Use.AMOUNT), false);
    }

    /** The same, for so much in all to any of the recipients, as in "to you and/or permanents you control". */
    public static Effect redirectNextInAll(
            Amount amount, CombatEvents.Sort sort, Selector sources, Selector recipients, Selector instead) {
        return new Shield(amount, sort, sources, recipients, new Intercept(null, instead, Intercept.Use.AMOUNT), true);
    }

    /** "The next time" such damage would be dealt this turn, it is prevented (615.8). */
    public static Effect preventNextTime(EventPattern damage, Effect... afterwards) {
        return Lasting.establish(
                Abilities.replacement(
                        "prevent the damage the next time",
                        damage,
                        new Intercept(null, null, Intercept.Use.INSTANCE),
                        Effect.of(afterwards)),
                Lasting.thisTurn());
    }

    public static Effect redirectNextTime(EventPattern damage, Selector instead) {
        return Lasting.establish(
                Abilities.replacement(
                        "redirect the damage the next time",
                        damage,
                        new Intercept(null, instead, Intercept.Use.INSTANCE)),
                Lasting.thisTurn());
    }

    /** Rule 615.12. */
    public static AbilityDefinition cantBePrevented(EventPattern damage) {
        return AbilityDefinition.of("damage can't be prevented", new Defenses.Unpreventable(damage));
    }

    /** Such events can't happen, as in "players can't gain life" (614.17). */
    public static AbilityDefinition cantHappen(EventPattern events) {
        return AbilityDefinition.of("it can't happen", new Defenses.Impossible(events));
    }

    /** How much of the previous instruction's damage to creatures and planeswalkers was excess damage (120.4a). */
    public static Amount excessDamage() {
        return new Excess();
    }

    @SavedAs("effect.DamageEffects.Excess")
    private record Excess() implements Amount {
        @Override
        public int value(Scope scope) {
            int excess = 0;
            for (Event event : scope.context().outcome()) {
                if (event instanceof Damage damage && damage.object().creature()) {
                    int before = scope.board().status(damage.object().id()).damage()
                            - (damage.source().has("wither") || damage.source().has("infect") ? 0 : damage.amount());
                    int lethal = Math.max(0, damage.object().toughness() - before);
                    excess += Math.max(
                            0, damage.amount() - (damage.source().has("deathtouch") ? Math.min(1, lethal) : lethal));
                } else if (event instanceof Damage damage && damage.object().planeswalker()) {
                    excess += damage.amount()
                            - scope.context().outcome().stream()
                                    .filter(other -> other instanceof RemoveCounters
                                            && other.object().id()
                                                    == damage.object().id())
                                    .mapToInt(Event::amount)
                                    .sum();
                }
            }
            return excess;
        }
    }
}
