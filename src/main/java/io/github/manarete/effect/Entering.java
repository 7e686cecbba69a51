package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Precedence;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.LastingEffects;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/** How a permanent enters the battlefield. */
public final class Entering {
    /**
     * One thing about how a permanent enters. Give it to an effect that puts permanents there; or use it as the effect
     * of a replacement, where it amends the entering in hand (614.1c).
     */
    public interface Detail extends Effect {
        Entry applyTo(Entry entry, Scope scope);
    }

    /** Every detail is one of these. */
    interface Amending extends Detail, Instruction {
        @Override
        default void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                resolution.replaceWith(List.of(move.with(applyTo(move.entry(), resolution.scope()))));
            }
        }
    }

    @SavedAs("effect.Entering.Tapped")
    private record Tapped(boolean tapped) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry.withTapped(tapped);
        }
    }

    @SavedAs("effect.Entering.WithCounters")
    private record WithCounters(String kind, Amount amount) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry.plusCounters(kind, amount.value(scope));
        }
    }

    @SavedAs("effect.Entering.Remembering")
    private record Remembering() implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            Entry noted = entry;
            for (Note note : scope.context().notes().all()) {
                noted = noted.with(note);
            }
            return noted;
        }
    }

    @SavedAs("effect.Entering.Attached")
    private record Attached(Selector host) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            // With its host gone, it is attached to nothing that exists, and the rules deal with that (303.4i).
            return entry.withAttachedTo(
                    host.select(scope).stream().mapToInt(Entity::id).findFirst().orElse(-1));
        }
    }

    @SavedAs("effect.Entering.Gaining")
    private record Gaining(List<Modification> modifications) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry;
        }

        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                Selector it = These.one(move.becoming().id());
                LastingEffects.begin(
                        resolution.driver(),
                        Abilities.continuous(
                                "enters with abilities",
                                // What a face-down permanent is said to be, it is only while it is face down (708.2).
                                move.entry().basis().faceDown() ? Selectors.only(it, Filters.isFaceDown()) : it,
                                modifications.stream()
                                        .map(change -> change.lockedIn(resolution.scope()))
                                        .toArray(Modification[]::new)),
                        resolution.context(),
                        Lasting.indefinitely(),
                        NOTHING);
            }
        }
    }

    @SavedAs("effect.Entering.Under")
    private record Under(Selector player) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                resolution
                        .players(player)
                        .forEach(one -> resolution.replaceWith(List.of(
                                move.with(move.entry().with(move.entry().basis().withController(one.id()))))));
            }
        }
    }

    private Entering() {}

    /** "This enters under the control of" that player, which applies before other replacement effects (616.1b). */
    public static AbilityDefinition entersUnder(Selector player) {
        return AbilityDefinition.of("", new Behavior.AsEnters(new Under(player), Precedence.CONTROL));
    }

    public static Detail untapped() {
        return new Tapped(false);
    }

    /** In a replacement effect: it enters "with flying", or is changed in another way from the start (611.2e). */
    public static Effect entersAs(Modification... modifications) {
        return new Gaining(List.of(modifications));
    }

    public static Detail attachedOnEntering(Selector host) {
        return new Attached(host);
    }

    public static Detail tapped() {
        return new Tapped(true);
    }

    public static Detail withCounters(String kind, int amount) {
        return withCounters(kind, Amounts.number(amount));
    }

    public static Detail withCounters(String kind, Amount amount) {
        return new WithCounters(kind, amount);
    }

    /** The permanent keeps all that has been chosen and noted so far, for its linked abilities (607.2d). */
    public static Detail keepingChoices() {
        return new Remembering();
    }

    static Entry entry(int controller, List<Detail> details, Scope scope) {
        Entry entry = Entry.under(controller);
        for (Detail detail : details) {
            entry = detail.applyTo(entry, scope);
        }
        return entry;
    }
}
